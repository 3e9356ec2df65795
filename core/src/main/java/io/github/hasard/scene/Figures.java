package io.github.hasard.scene;

import io.github.hasard.data.Prose;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Whole numbers under stable keys, in a fixed order, some with a maximum. They are immutable and equal by value. Name
 * the keys once and fill them for each piece, which costs one small array:
 *
 * <pre>{@code
 * static final Figures UNIT = Figures.named("health", "dice");
 * UNIT.filled(2, 4).upTo(3)   // health 2 of 3, and 4 dice
 * }</pre>
 */
public final class Figures {
    private static final int[] NO_MAXIMA = {};

    /** No figures. */
    public static final Figures NONE = named();

    private final Seq<String> keys;
    private final int[] values;
    private final int[] maxima;

    private Figures(Seq<String> keys, int[] values, int[] maxima) {
        this.keys = keys;
        this.values = values;
        this.maxima = maxima;
    }

    /**
     * Figures under these keys, each 0.
     *
     * @throws IllegalArgumentException if a key is given twice
     */
    public static Figures named(String... keys) {
        Array<String> all = Array.of(keys);
        if (all.distinct().size() < all.size()) {
            throw new IllegalArgumentException("Each figure needs a key of its own: " + all.mkString(", ") + ".");
        }
        return new Figures(all, new int[keys.length], NO_MAXIMA);
    }

    /**
     * The same keys and maxima, with other values.
     *
     * @throws IllegalArgumentException unless there is one for each key
     */
    public Figures filled(int... others) {
        require(others.length == values.length, others);
        return new Figures(keys, others.clone(), maxima);
    }

    /**
     * These figures, with a maximum for each of the first so many.
     *
     * @throws IllegalArgumentException if there are more maxima than keys
     */
    public Figures upTo(int... most) {
        require(most.length <= values.length, most);
        return new Figures(keys, values, most.clone());
    }

    /** The keys, in order. */
    public Seq<String> keys() {
        return keys;
    }

    /** The value of the key at an index. */
    public int value(int index) {
        return values[index];
    }

    /** The maximum of the key at an index, if it has one. */
    public Option<Integer> maximum(int index) {
        return index < maxima.length ? Option.some(maxima[index]) : Option.none();
    }

    /** The value under a key, if there is one. */
    public Option<Integer> get(String key) {
        return keys.indexOfOption(key).map(this::value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Figures that
                && Arrays.equals(values, that.values)
                && Arrays.equals(maxima, that.maxima)
                && keys.equals(that.keys);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    /** Such as {@code health 2 of 3, dice 4}. */
    @Override
    public String toString() {
        return keys.zipWithIndex((key, i) -> key.replace('-', ' ') + " " + values[i]
                        + maximum(i).map(most -> " of " + most).getOrElse(""))
                .mkString(", ");
    }

    private void require(boolean fit, int[] numbers) {
        if (!fit) {
            throw new IllegalArgumentException(
                    Prose.count(numbers.length, "number") + " cannot fill the figures " + keys.mkString(", ") + ".");
        }
    }
}
