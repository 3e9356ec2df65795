package io.github.hasard.unpourtous.internal.world.geometry;

/** Square roots that are the same on every machine. */
public final class Roots {
    private Roots() {}

    /** The square root, rounded up. It is exact, because every square here is far below 2^52. */
    public static int ceiling(long square) {
        long root = (long) StrictMath.sqrt((double) square);
        return (int) (root * root < square ? root + 1 : root);
    }
}
