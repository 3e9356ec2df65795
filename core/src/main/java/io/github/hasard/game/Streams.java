package io.github.hasard.game;

import io.vavr.collection.Array;
import java.util.random.RandomGenerator;

/** Where a match's chance comes from: one stream for the dice, unless they are real, and one for each seat's bot. */
record Streams(Seed seed, boolean realDice, Seed dice, Array<Seed> bots) {
    static Streams of(Game<?, ?> game, Seed seed, boolean realDice) {
        return new Streams(
                seed, realDice, seed.branch(0), game.seats().map(seed::ofBot).toArray());
    }

    /** For the roll after so many others. */
    RandomGenerator forRoll(int rolls) {
        return dice.branch(rolls).generator();
    }

    /** For a seat's decision after so many plies. */
    RandomGenerator forBot(Seat seat, int length) {
        return bots.get(seat.index()).branch(length).generator();
    }
}
