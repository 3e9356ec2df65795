package io.github.hasard.game;

import io.github.hasard.dice.Throw;

/**
 * What the dice showed or which card came up: the move that answers a {@link Turn.Chance}.
 *
 * @param thrown the faces, and what they amount to
 */
public record Outcome(Throw<?> thrown) implements Move {
    @Override
    public String text() {
        return thrown.text();
    }
}
