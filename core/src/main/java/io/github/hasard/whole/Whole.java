package io.github.hasard.whole;

import java.math.BigInteger;

/** Division of whole numbers of any size. It is done in longs where they fit, which is many times faster. */
public final class Whole {
    private Whole() {}

    public static boolean isSmall(BigInteger number) {
        return number.bitLength() < Long.SIZE - 1;
    }

    public static BigInteger quotient(BigInteger a, BigInteger b) {
        return isSmall(a) && isSmall(b) ? BigInteger.valueOf(a.longValue() / b.longValue()) : a.divide(b);
    }

    public static BigInteger gcd(BigInteger a, BigInteger b) {
        return isSmall(a) && isSmall(b) ? BigInteger.valueOf(gcd(a.longValue(), b.longValue())) : a.gcd(b);
    }

    /** Neither may be {@link Long#MIN_VALUE}. */
    public static long gcd(long a, long b) {
        long x = Math.abs(a);
        long y = Math.abs(b);
        while (y != 0) {
            long rest = x % y;
            x = y;
            y = rest;
        }
        return x;
    }

    public static BigInteger lcm(BigInteger a, BigInteger b) {
        return a.equals(b) ? a : a.multiply(quotient(b, gcd(a, b)));
    }
}
