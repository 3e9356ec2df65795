package io.github.hasard.game;

import java.util.random.RandomGenerator;

/**
 * The root of a family of independent random streams. They are SplitMix64, written out here so that a seed gives the
 * same game on every JDK.
 */
public record Seed(long value) {
    /** The seed of a number. Any will do, and near numbers give unrelated games. */
    public static Seed of(long value) {
        return new Seed(value);
    }

    /** The seed of one numbered branch: a game of a tournament, or a seat's stream. */
    public Seed branch(long number) {
        return new Seed(SplitMix.mix(SplitMix.mix(value + SplitMix.GAMMA) + number * SplitMix.GAMMA));
    }

    /** A fresh generator at the start of this seed's stream, for use by one thread. */
    public RandomGenerator generator() {
        return new SplitMix(value);
    }
}
