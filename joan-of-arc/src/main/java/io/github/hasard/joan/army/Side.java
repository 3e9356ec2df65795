package io.github.hasard.joan.army;

import io.github.hasard.game.Seat;

/** An alliance. Courtiers and unrecruited peasants are neutral. */
public enum Side {
    FRENCH("French"),
    ENGLISH("English"),
    NEUTRAL("neutral");

    private final String adjective;

    Side(String adjective) {
        this.adjective = adjective;
    }

    /** The side that a seat plays for. The spectator is neutral. */
    public static Side of(Seat seat) {
        return seat.index() < 0 ? NEUTRAL : seat.index() % 2 == 0 ? FRENCH : ENGLISH;
    }

    /** The other alliance. Neutrals have none, and give themselves. */
    public Side enemy() {
        return this == FRENCH ? ENGLISH : this == ENGLISH ? FRENCH : NEUTRAL;
    }

    /** The word for it in a sentence. */
    public String adjective() {
        return adjective;
    }
}
