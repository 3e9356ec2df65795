package io.github.hasard.bot;

import io.github.hasard.game.Bot;

/**
 * A bot in the {@link Arena}, under the name that the standings give it.
 *
 * @param <V> the game's view
 */
record Entrant<V>(String name, Bot<? super V> bot) {}
