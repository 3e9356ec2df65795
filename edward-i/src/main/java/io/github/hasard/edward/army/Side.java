package io.github.hasard.edward.army;

import io.github.hasard.data.Names;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;

/** The two sides of every battle. One seat, {@code opponent}, makes the choices of all four enemies. */
public enum Side {
    EDWARD("Edward"),
    OPPONENT("the opponent");

    private static final Seat EDWARDS_SEAT = Seat.of(0, "edward");
    private static final Seat OPPONENTS_SEAT = Seat.of(1, "opponent");

    private final String words;

    Side(String words) {
        this.words = words;
    }

    /**
     * The side that a seat plays for.
     *
     * @throws IllegalArgumentException if the seat is not one of this game's
     */
    public static Side of(Seat seat) {
        Side side = seat.index() == 0 ? EDWARD : OPPONENT;
        if (!side.seat().equals(seat)) {
            throw new IllegalArgumentException(Names.unknown("seat", seat.name(), Array.of("edward", "opponent")));
        }
        return side;
    }

    /** The seat that plays it. */
    public Seat seat() {
        return this == EDWARD ? EDWARDS_SEAT : OPPONENTS_SEAT;
    }

    /** The other side. */
    public Side enemy() {
        return this == EDWARD ? OPPONENT : EDWARD;
    }

    /** How moves and briefings name one of this side's units: E3, or O3. */
    public String label(int unitNumber) {
        return (this == EDWARD ? "E" : "O") + unitNumber;
    }

    /** The side in running text. */
    @Override
    public String toString() {
        return words;
    }
}
