package io.github.hasard.joan.internal.world;

import io.github.hasard.game.Seat;
import io.vavr.collection.Array;

/** The seats of a game. French and English alternate. */
public final class Players {
    /** The players by their names in data. With two players, each side's two are one. */
    public static final Array<String> NAMES = Array.of("french-1", "english-2", "french-3", "english-4");

    private static final Array<String> SIDES = Array.of("french", "english");

    public static final Array<Seat> TWO = SIDES.zipWithIndex((name, i) -> Seat.of(i, name));
    public static final Array<Seat> FOUR = NAMES.zipWithIndex((name, i) -> new Seat(i, name, SIDES.get(i % 2)));

    private Players() {}
}
