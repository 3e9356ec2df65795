package io.github.hasard.dice;

import io.github.hasard.whole.Whole;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An exact rational number, in lowest terms with a positive denominator, and equal by value. */
public final class Fraction implements Comparable<Fraction> {
    /** The probability of the impossible. */
    public static final Fraction ZERO = new Fraction(BigInteger.ZERO, BigInteger.ONE);

    /** The probability of the certain. */
    public static final Fraction ONE = new Fraction(BigInteger.ONE, BigInteger.ONE);

    private final BigInteger numerator;
    private final BigInteger denominator;

    private Fraction(BigInteger numerator, BigInteger denominator) {
        this.numerator = numerator;
        this.denominator = denominator;
    }

    /** The quotient, reduced. A zero denominator throws {@link ArithmeticException}. */
    public static Fraction of(long numerator, long denominator) {
        if (denominator <= 0 || numerator == Long.MIN_VALUE) {
            return ofLarge(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
        }
        long common = Whole.gcd(numerator, denominator);
        return new Fraction(BigInteger.valueOf(numerator / common), BigInteger.valueOf(denominator / common));
    }

    /** The quotient, reduced. A zero denominator throws {@link ArithmeticException}. */
    public static Fraction of(BigInteger numerator, BigInteger denominator) {
        return Whole.isSmall(numerator) && Whole.isSmall(denominator)
                ? of(numerator.longValue(), denominator.longValue())
                : ofLarge(numerator, denominator);
    }

    private static Fraction ofLarge(BigInteger numerator, BigInteger denominator) {
        if (denominator.signum() == 0) {
            throw new ArithmeticException("Cannot divide " + numerator + " by zero.");
        }
        BigInteger common = Whole.gcd(numerator, denominator);
        BigInteger divisor = denominator.signum() < 0 ? common.negate() : common;
        return divisor.equals(BigInteger.ONE)
                ? new Fraction(numerator, denominator)
                : new Fraction(numerator.divide(divisor), denominator.divide(divisor));
    }

    /** A quotient that is known to be in lowest terms, with a positive denominator. */
    static Fraction reduced(BigInteger numerator, BigInteger denominator) {
        return new Fraction(numerator, denominator);
    }

    /** The numerator, which carries the sign. */
    public BigInteger numerator() {
        return numerator;
    }

    /** The denominator, always positive. */
    public BigInteger denominator() {
        return denominator;
    }

    /** The sum. */
    public Fraction plus(Fraction other) {
        if (isSmallWith(other)) {
            long ours = denominator.longValue();
            long theirs = other.denominator.longValue();
            return of(numerator.longValue() * theirs + other.numerator.longValue() * ours, ours * theirs);
        }
        return of(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    /** The difference. */
    public Fraction minus(Fraction other) {
        return plus(other.negate());
    }

    /** The product. */
    public Fraction times(Fraction other) {
        if (isSmallWith(other)) {
            return of(
                    numerator.longValue() * other.numerator.longValue(),
                    denominator.longValue() * other.denominator.longValue());
        }
        return of(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
    }

    /** The quotient. Dividing by zero throws {@link ArithmeticException}. */
    public Fraction dividedBy(Fraction other) {
        return of(numerator.multiply(other.denominator), denominator.multiply(other.numerator));
    }

    /** The same size with the other sign. */
    public Fraction negate() {
        return new Fraction(numerator.negate(), denominator);
    }

    /** -1, 0 or 1, as this is negative, zero or positive. */
    public int signum() {
        return numerator.signum();
    }

    /** The nearest double, even when the terms themselves are too large for one. */
    public double doubleValue() {
        BigInteger size = numerator.abs();
        int shift = 64 + denominator.bitLength() - size.bitLength();
        BigInteger[] scaled = shift >= 0
                ? size.shiftLeft(shift).divideAndRemainder(denominator)
                : size.divideAndRemainder(denominator.shiftLeft(-shift));
        // A remainder sets the last bit, so that a value just above a tie rounds up.
        BigInteger digits = scaled[1].signum() == 0 ? scaled[0] : scaled[0].setBit(0);
        return signum() * Math.scalb(digits.doubleValue(), -shift);
    }

    /** Whether a sum of two products, each of a term of this and a term of the other, fits in a long. */
    private boolean isSmallWith(Fraction other) {
        return bits() + other.bits() < Long.SIZE - 2;
    }

    /** The length of the longer term. */
    int bits() {
        return Math.max(numerator.bitLength(), denominator.bitLength());
    }

    @Override
    public int compareTo(Fraction other) {
        return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fraction that
                && numerator.equals(that.numerator)
                && denominator.equals(that.denominator);
    }

    @Override
    public int hashCode() {
        return 31 * numerator.hashCode() + denominator.hashCode();
    }

    /** As in "7/432". A whole number has no denominator. */
    @Override
    public String toString() {
        return denominator.equals(BigInteger.ONE) ? numerator.toString() : numerator + "/" + denominator;
    }
}
