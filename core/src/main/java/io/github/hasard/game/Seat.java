package io.github.hasard.game;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.vavr.collection.Seq;

/**
 * A place at the table. Seats of one side win or lose together, but each has its own secrets.
 *
 * @param index its position in {@link Game#seats()}
 * @param name unique in the game, in lower case with no spaces
 */
public record Seat(int index, String name, String side) implements Json.Writable {
    /** Whoever watches, and knows only what is public. It is never among a game's seats: see {@link Game#hasSpectator}. */
    public static final Seat SPECTATOR = new Seat(-1, "spectator", "spectator");

    /** A seat that is a side of its own. */
    public static Seat of(int index, String name) {
        return new Seat(index, name, name);
    }

    /**
     * Checks a seat that a caller gave against a game's own.
     *
     * @param seats each at its index
     * @throws IllegalArgumentException if this is not one of them
     */
    public void requireAmong(Seq<Seat> seats) {
        if (index < 0 || index >= seats.size() || !equals(seats.get(index))) {
            throw new IllegalArgumentException(
                    "Unknown seat " + Names.quote(name) + ". The seats are: " + seats.mkString(", ") + ".");
        }
    }

    /** Whether this is the {@link #SPECTATOR}. */
    public boolean watches() {
        return index < 0 && equals(SPECTATOR);
    }

    @Override
    public Json toJson() {
        return Json.of(name);
    }

    @Override
    public String toString() {
        return name;
    }
}
