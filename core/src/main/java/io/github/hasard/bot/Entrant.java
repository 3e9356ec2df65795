package io.github.hasard.bot;

import io.github.hasard.game.Player;
import io.github.hasard.game.View;
import java.util.function.Supplier;

/**
 * A bot in the {@link Arena}, under the name that the standings give it.
 *
 * @param <V> the game's view
 */
record Entrant<V extends View>(String name, Supplier<? extends Player<? super V>> players) {}
