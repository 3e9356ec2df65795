package io.github.hasard.unpourtous.table;

import io.github.hasard.data.Names;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;

/** One of the two warbands on a table. */
public enum Side {
    /** Its fighters are A1, A2 and so on. */
    FIRST(Seat.of(0, "first")),
    /** Its fighters are B1, B2 and so on. */
    SECOND(Seat.of(1, "second"));

    @SuppressWarnings("ImmutableEnumChecker") // A seat is a record of an int and two strings.
    private final Seat seat;

    Side(Seat seat) {
        this.seat = seat;
    }

    /**
     * The side that a seat plays for.
     *
     * @throws IllegalArgumentException if the seat is not one of a skirmish or a campaign
     */
    public static Side of(Seat seat) {
        Side side = seat.index() == 0 ? FIRST : SECOND;
        if (!side.seat.equals(seat)) {
            throw new IllegalArgumentException(Names.unknown("seat", seat.name(), Array.of("first", "second")));
        }
        return side;
    }

    /** The seat that plays it. */
    public Seat seat() {
        return seat;
    }

    /** The other side. */
    public Side enemy() {
        return this == FIRST ? SECOND : FIRST;
    }
}
