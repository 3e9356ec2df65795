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

    /** {@link #search(Game, int)} at a budget that takes well under 100 ms a decision in the library's games. */
    public static <S, V extends View> Bot<V> search(Game<S, V> game) {
        return search(game, 64);
    }

    /**
     * Information-set Monte Carlo tree search over imagined states, for any game. It leans on the game's {@link
     * Game#heuristic heuristic} and {@link Game#evaluate estimate} if it has them, and otherwise plays to the end at
     * random. The budget is in iterations a decision, not in time, so a seed repeats its play on any machine.
     */
    public static <S, V extends View> Bot<V> search(Game<S, V> game, int iterations) {
        if (iterations < 1) {
            throw new IllegalArgumentException("A search needs at least one iteration, not " + iterations + ".");
        }
        return new Search<>(game, iterations);
    }
}
