package io.github.hasard.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.View;

/** The built-in bots. Each keeps no state, so one can play many games at once. */
public final class Bots {
    private Bots() {}

    /** Picks among the listed moves with equal chances. */
    public static Bot<View> random() {
        return (view, moves, random) -> moves.get(random.nextInt(moves.size()));
    }

    /**
     * The game's own sensible player.
     *
     * @throws IllegalArgumentException if the game ships none
     */
    public static <V extends View> Bot<V> heuristic(Game<?, V> game) {
        return game.heuristic()
                .getOrElseThrow(() -> new IllegalArgumentException(game.id() + " has no heuristic bot."));
    }
}
