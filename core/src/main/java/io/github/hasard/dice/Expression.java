package io.github.hasard.dice;

import java.util.Arrays;
import java.util.function.LongBinaryOperator;

/**
 * A parsed piece of notation. Each term is its own roll, so the bounds of the parts give the exact bounds of the whole.
 *
 * @param wargame whether it uses a wargame spelling, in which case products are written with x
 */
record Expression(Roll<Integer> roll, String text, Binding binding, boolean wargame, long min, long max, Cost cost) {
    /** How tightly the outermost operator holds, loosest first. */
    enum Binding {
        SUM,
        PRODUCT,
        TERM
    }

    static Expression constant(long value) {
        return new Expression(
                Roll.always((int) value), Long.toString(value), Binding.TERM, false, value, value, Cost.NONE);
    }

    Expression negated() {
        if (text.equals(Long.toString(min))) {
            return constant(-min);
        }
        return new Expression(
                roll.map(n -> -n),
                "-" + within(Binding.TERM),
                Binding.TERM,
                wargame,
                -max,
                -min,
                cost.with(Cost.NONE, cost.outcomes()));
    }

    Expression plus(Expression other) {
        return join(other, "+", Binding.SUM, Long::sum);
    }

    Expression minus(Expression other) {
        return join(other, "-", Binding.SUM, (a, b) -> a - b);
    }

    Expression times(Expression other) {
        return join(other, wargame || other.wargame ? "x" : "*", Binding.PRODUCT, (a, b) -> a * b);
    }

    /** The same roll, written as a single term. */
    Expression spelt(String term) {
        return new Expression(roll, term, Binding.TERM, wargame, min, max, cost);
    }

    private Expression join(Expression other, String sign, Binding level, LongBinaryOperator operator) {
        long[] corners = {
            operator.applyAsLong(min, other.min), operator.applyAsLong(min, other.max),
            operator.applyAsLong(max, other.min), operator.applyAsLong(max, other.max)
        };
        Arrays.sort(corners);
        return new Expression(
                roll.zip(other.roll, (a, b) -> (int) operator.applyAsLong(a, b)),
                within(level) + sign + other.within(level == Binding.SUM ? Binding.PRODUCT : Binding.TERM),
                level,
                wargame || other.wargame,
                corners[0],
                corners[3],
                cost.with(other.cost, (double) corners[3] - (double) corners[0] + 1));
    }

    private String within(Binding needed) {
        return binding.compareTo(needed) < 0 ? "(" + text + ")" : text;
    }
}
