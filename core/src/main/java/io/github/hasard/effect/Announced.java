package io.github.hasard.effect;

import io.github.hasard.game.Event;

/**
 * A sentence that an effect in a data file says to everyone.
 *
 * @param text the sentence
 */
public record Announced(String text) implements Event {}
