package io.github.hasard.dice;

import java.util.Arrays;
import java.util.function.LongBinaryOperator;

/**
 * The least and the greatest value of a piece of notation.
 *
 * @param exact whether both can be thrown; otherwise they are only known to enclose every value
 */
record Bounds(long min, long max, boolean exact) {
    static Bounds of(long value) {
        return new Bounds(value, value, true);
    }

    /** Each term is its own roll, so an operator that only rises or falls with each side is greatest at a corner. */
    Bounds with(Bounds other, LongBinaryOperator operator) {
        long[] corners = {
            operator.applyAsLong(min, other.min), operator.applyAsLong(min, other.max),
            operator.applyAsLong(max, other.min), operator.applyAsLong(max, other.max)
        };
        Arrays.sort(corners);
        return new Bounds(corners[0], corners[3], exact && other.exact);
    }

    Bounds times(long factor) {
        return with(of(factor), (a, b) -> a * b);
    }

    /** How many whole numbers they enclose. */
    double span() {
        return (double) max - (double) min + 1;
    }

    boolean fitAnInt() {
        return min >= Integer.MIN_VALUE && max <= Integer.MAX_VALUE;
    }
}
