package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.game.Seat;

/**
 * One Protagonist's token. What each seat knows of it travels with it when tokens are swapped, as it would at a table.
 *
 * @param face {@link #NEUTRAL}, {@link #KING} or an agent's card; in a view, {@link #UNKNOWN} if the seat has not seen it
 * @param layer the index of the seat that laid it, which owns it if it is an agent; negative if none has, or in a view
 *     if the seat did not see who
 * @param lookers a bit for each seat that has looked at it. Everyone saw them look, and that it was not the King.
 */
public record CourtToken(String face, int layer, int lookers, boolean faceUp) {

    public static final String NEUTRAL = "neutral";
    public static final String KING = "king";
    public static final String UNKNOWN = "?";

    static final CourtToken UNLAID = new CourtToken(NEUTRAL, -1, 0, false);

    public boolean isAgent() {
        return !face.equals(NEUTRAL) && !face.equals(KING) && !face.equals(UNKNOWN);
    }

    public boolean isHiddenAgentOf(Seat seat) {
        return !faceUp && wasLaidBy(seat) && isAgent();
    }

    /** Whether, for all that is known of it, it could turn out to be the King. */
    public boolean mayBeKing() {
        return face.equals(UNKNOWN) && lookers == 0;
    }

    boolean wasLaidBy(Seat seat) {
        return layer >= 0 && layer == seat.index();
    }

    boolean isSeenBy(Seat seat) {
        return faceUp || (seat.index() >= 0 && ((lookers >> seat.index() & 1) != 0 || isHiddenAgentOf(seat)));
    }

    CourtToken showing(String next, int by) {
        return new CourtToken(next, by, lookers, faceUp);
    }

    public CourtToken lookedAtBy(Seat seat) {
        return new CourtToken(face, layer, lookers | 1 << seat.index(), faceUp);
    }

    CourtToken turnedUp() {
        return new CourtToken(face, layer, lookers, true);
    }
}
