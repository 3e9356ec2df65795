package io.github.hasard.dice;

import java.math.BigInteger;

/** The arithmetic and the size limits that the exact paths share. */
final class Counting {
    /** The most outcomes that any distribution, or any step towards one, may have. */
    static final int MAX_OUTCOMES = 1_000_000;

    /** The most dice in one pool. */
    static final int MAX_DICE = 100_000;

    private static final long MAX_LISTED_FACES = 20_000_000;

    private Counting() {}

    /** Refuses to go on listing outcomes that hold {@code facesEach} faces each, before memory runs out. */
    static void checkListing(long outcomes, int facesEach) {
        if (outcomes > MAX_OUTCOMES || outcomes * facesEach > MAX_LISTED_FACES) {
            throw new DiceException("Too many outcomes to list: the limit is " + MAX_OUTCOMES + " outcomes, showing "
                    + MAX_LISTED_FACES + " faces in all. Sample the roll, or narrow it with count, sum or fold.");
        }
    }

    /** C(n, 0) to C(n, upTo). */
    static BigInteger[] binomials(int n, int upTo) {
        BigInteger[] row = new BigInteger[upTo + 1];
        row[0] = BigInteger.ONE;
        for (int k = 1; k <= upTo; k++) {
            row[k] = row[k - 1].multiply(BigInteger.valueOf(n - k + 1L)).divide(BigInteger.valueOf(k));
        }
        return row;
    }

    static BigInteger gcd(BigInteger a, BigInteger b) {
        if (a.bitLength() >= Long.SIZE - 1 || b.bitLength() >= Long.SIZE - 1) {
            return a.gcd(b);
        }
        long x = Math.abs(a.longValue());
        long y = Math.abs(b.longValue());
        while (y != 0) {
            long rest = x % y;
            x = y;
            y = rest;
        }
        return BigInteger.valueOf(x);
    }

    static BigInteger lcm(BigInteger a, BigInteger b) {
        return a.equals(b) ? a : a.multiply(b.divide(gcd(a, b)));
    }

    static int toInt(long total) {
        if (total != (int) total) {
            throw new DiceException("The total " + total + " overflows an int.");
        }
        return (int) total;
    }
}
