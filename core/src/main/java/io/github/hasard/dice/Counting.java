package io.github.hasard.dice;

import io.github.hasard.whole.Whole;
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
            row[k] = Whole.quotient(row[k - 1].multiply(BigInteger.valueOf(n - k + 1L)), BigInteger.valueOf(k));
        }
        return row;
    }

    /** The terms C(n, k) a^k b^(n-k) that are not zero, as k rises. */
    static Weights binomialTerms(int n, BigInteger a, BigInteger b) {
        if (a.signum() == 0 || b.signum() == 0) {
            return Weights.of(a.add(b).pow(n));
        }
        Weights terms = new Weights(n + 1);
        if ((long) (n + 1) * a.add(b).bitLength() < Long.SIZE - 8) {
            long term = b.pow(n).longValue();
            for (int k = 0; k <= n; k++) {
                terms.add(k, term);
                term = term * a.longValue() * (n - k) / (b.longValue() * (k + 1));
            }
            return terms;
        }
        BigInteger term = b.pow(n);
        for (int k = 0; k <= n; k++) {
            terms.add(k, term);
            term = term.multiply(a.multiply(BigInteger.valueOf(n - k))).divide(b.multiply(BigInteger.valueOf(k + 1L)));
        }
        return terms;
    }

    /** Multiplying by the golden ratio spreads a run of numbers evenly over the top bits. */
    static int spread(int hash) {
        return (hash ^ (hash >>> 16)) * 0x9E3779B9;
    }

    static int toInt(long total) {
        if (total != (int) total) {
            throw new DiceException("The total " + total + " overflows an int.");
        }
        return (int) total;
    }
}
