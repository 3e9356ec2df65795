package io.github.hasard.edward.internal.world.field;

import java.util.Arrays;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A whole number for each constant of an enum, equal by value. */
public final class ByConstant<E extends Enum<E>> {
    private final int[] values;

    public ByConstant(Class<E> type, ToIntFunction<E> value) {
        values = Arrays.stream(type.getEnumConstants()).mapToInt(value).toArray();
    }

    public int of(E constant) {
        return values[constant.ordinal()];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ByConstant<?> that && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }
}
