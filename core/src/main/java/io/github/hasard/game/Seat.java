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

    @Override
    public Json toJson() {
        return Json.of(name);
    }

    @Override
    public String toString() {
        return name;
    }
}
