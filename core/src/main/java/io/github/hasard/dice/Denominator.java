package io.github.hasard.dice;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts many weights over one long denominator into lowest terms. The denominator of dice is a product of small primes,
 * so trying those is far quicker than a greatest common divisor, whose cost grows with the square of the length.
 */
final class Denominator {
    /** In bits. Below this a greatest common divisor is quick enough. */
    static final int LONG = 512;

    private static final int LARGEST_PRIME = 1000;

    private final BigInteger whole;
    private final List<BigInteger> primes = new ArrayList<>();

    /** What is left when the small primes are divided out. */
    private final BigInteger rough;

    Denominator(BigInteger whole) {
        this.whole = whole;
        BigInteger rest = whole;
        for (int n = 2; n < LARGEST_PRIME && rest.bitLength() > 1; n++) {
            BigInteger prime = BigInteger.valueOf(n);
            if (divides(prime, rest)) {
                primes.add(prime);
                rest = rest.divide(commonPower(prime, rest, rest));
            }
        }
        rough = rest;
    }

    /** A positive weight as a share of the whole. */
    Fraction share(BigInteger weight) {
        BigInteger common = rough.equals(BigInteger.ONE) ? rough : weight.gcd(rough);
        for (BigInteger prime : primes) {
            common = common.multiply(commonPower(prime, weight, whole));
        }
        return Fraction.reduced(weight.divide(common), whole.divide(common));
    }

    /** The highest power of a prime that divides both numbers, found by squaring. */
    private static BigInteger commonPower(BigInteger prime, BigInteger one, BigInteger other) {
        if (!divides(prime, one) || !divides(prime, other)) {
            return BigInteger.ONE;
        }
        BigInteger even = commonPower(prime.multiply(prime), one, other);
        BigInteger odd = even.multiply(prime);
        return divides(odd, one) && divides(odd, other) ? odd : even;
    }

    private static boolean divides(BigInteger divisor, BigInteger number) {
        return number.remainder(divisor).signum() == 0;
    }
}
