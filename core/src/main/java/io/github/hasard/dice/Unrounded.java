package io.github.hasard.dice;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.math.BigInteger;

/**
 * What a piece of notation comes to if none of its divisions is rounded, which is what ceil and floor work on.
 *
 * @param grain every value is a multiple of one over this, which is infinite if dice divide
 * @param length the most bits in a numerator or a denominator
 */
record Unrounded(Roll<Fraction> roll, Fraction min, Fraction max, double grain, double length, Cost cost) {
    static Unrounded of(Expression whole) {
        Fraction min = Fraction.of(whole.bounds().min(), 1);
        Fraction max = Fraction.of(whole.bounds().max(), 1);
        int length = Math.max(min.bits(), max.bits());
        return new Unrounded(
                whole.roll().map(n -> Fraction.of(n, 1)),
                min,
                max,
                1,
                length,
                whole.cost().inFractions(Cost.NONE, whole.cost().outcomes(), length));
    }

    boolean mayBeZero() {
        return min.signum() * max.signum() <= 0;
    }

    Unrounded join(Operator operator, Unrounded other) {
        Seq<Fraction> corners = Array.of(min, max)
                .flatMap(a -> Array.of(operator.exactly(a, other.min), operator.exactly(a, other.max)))
                .sorted();
        double finer = grain * (operator == Operator.DIVIDE ? other.asDivisor() : other.grain);
        Fraction width = corners.last().minus(corners.head());
        double span = width.signum() == 0 ? 1 : Math.max(width.doubleValue(), Double.MIN_VALUE) * finer + 1;
        double longer = length + other.length + 1;
        return new Unrounded(
                roll.zip(other.roll, operator::exactly),
                corners.head(),
                corners.last(),
                finer,
                longer,
                cost.inFractions(other.cost, span, longer));
    }

    Roll<Integer> rounded(boolean up) {
        return roll.map(value -> round(value, up).intValue());
    }

    /** Bounds that pass an int are given as just past it. */
    Bounds bounds(boolean up, boolean exact) {
        BigInteger past = BigInteger.ONE.shiftLeft(Integer.SIZE);
        return new Bounds(
                round(min, up).max(past.negate()).min(past).longValue(),
                round(max, up).max(past.negate()).min(past).longValue(),
                exact);
    }

    private double asDivisor() {
        return min.equals(max) ? min.numerator().abs().doubleValue() : Double.POSITIVE_INFINITY;
    }

    private static BigInteger round(Fraction value, boolean up) {
        BigInteger[] parts = value.numerator().divideAndRemainder(value.denominator());
        int away = parts[1].signum();
        return away == (up ? 1 : -1) ? parts[0].add(BigInteger.valueOf(away)) : parts[0];
    }
}
