package io.github.hasard.game;

import java.util.random.RandomGenerator;

/** A generator whose bounded draws are fixed here, as the JDK does not promise its own. */
abstract class Draws implements RandomGenerator {
    @Override
    public final long nextLong(long bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive, not " + bound);
        }
        while (true) {
            long bits = nextLong() >>> 1;
            long value = bits % bound;
            if (bits - value + (bound - 1) >= 0) {
                return value;
            }
        }
    }

    @Override
    public final int nextInt() {
        return (int) (nextLong() >>> 32);
    }

    @Override
    public final int nextInt(int bound) {
        return (int) nextLong(bound);
    }

    @Override
    public final int nextInt(int origin, int bound) {
        return (int) (origin + nextLong((long) bound - origin));
    }

    @Override
    public final boolean nextBoolean() {
        return nextLong() < 0;
    }

    @Override
    public final double nextDouble() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }
}
