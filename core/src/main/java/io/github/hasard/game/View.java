package io.github.hasard.game;

import io.github.hasard.data.Json;

/**
 * All that one seat knows of a state, and nothing more: safe to hand to its player or bot. Views are immutable and
 * equal by value.
 */
public interface View extends Json.Mappable {
    /** Whose view it is. */
    Seat seat();

    /** The position as lines of plain text, for a terminal 100 columns wide. */
    String board();

    /** A few words that help a person to weigh a listed move; empty if its text says it all. */
    default String explain(Move move) {
        return "";
    }
}
