package io.github.hasard.game;

import io.github.hasard.data.Names;

/**
 * Why a move cannot be played. It depends only on what the mover may know.
 *
 * @param code a stable word for programs, such as {@code illegal-move}
 * @param message a sentence for people, which names the rule
 */
public record Refusal(String code, String message) {
    /** The refusal of anything played after the end. */
    public static Refusal gameOver() {
        return new Refusal("game-over", "The game is over.");
    }

    /** The refusal of a move that no more particular rule explains. */
    public static Refusal illegal(String text, Turn.Decision decision) {
        return new Refusal(
                "illegal-move",
                decision.prompt() + ": "
                        + Names.unknown("move", text, decision.moves().map(Move::text)));
    }

    @Override
    public String toString() {
        return message;
    }
}
