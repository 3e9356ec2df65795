package io.github.hasard.effect;

import io.github.hasard.game.Move;

/**
 * The move that takes one option of a {@link Effect#choice choice}.
 *
 * @param text the option's name
 */
public record Pick(String text) implements Move {}
