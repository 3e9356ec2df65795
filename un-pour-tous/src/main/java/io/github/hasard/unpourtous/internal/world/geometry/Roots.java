package io.github.hasard.unpourtous.internal.world.geometry;

/** Square roots and quotients that are the same on every machine. */
public final class Roots {
    private Roots() {}

    /** The square root, rounded up. It is exact, because every square here is far below 2^52. */
    public static int ceiling(long square) {
        long root = (long) StrictMath.sqrt((double) square);
        return (int) (root * root < square ? root + 1 : root);
    }

    /** The same as whole division, which for a {@code long} takes many processors several times as long. */
    public static long quotient(long dividend, long divisor) {
        return Math.abs(dividend) >>> 52 == 0 ? (long) ((double) dividend / (double) divisor) : dividend / divisor;
    }
}
