package io.github.hasard.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Player;
import io.github.hasard.game.View;
import java.time.Duration;
import java.util.function.Supplier;

/** The built-in bots. Each keeps no state, so one can play many games at once. */
public final class Bots {
    private static final Bot<View> RANDOM = (view, moves, random) -> moves.get(random.nextInt(moves.size()));
    private static final int QUICK_HORIZON = 20;

    private Bots() {}

    /** Picks among the listed moves with equal chances. */
    public static Bot<View> random() {
        return RANDOM;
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

    /**
     * Players that forfeit when they take too long, in real time. Each runs on a thread of its own, which is interrupted
     * and left behind if it does not return. A {@link Lineup} and an {@link Arena} close them.
     *
     * @param limit for each decision
     * @param warmUp what is added to the limit for making the player, for its first decision and for the end
     * @throws IllegalArgumentException unless the limit is positive, and the warm-up is not negative
     */
    public static <V extends View> Supplier<Player<V>> onClock(
            Supplier<? extends Player<? super V>> players, Duration limit, Duration warmUp) {
        if (limit.isZero() || limit.isNegative() || warmUp.isNegative()) {
            throw new IllegalArgumentException("A clock cannot allow " + limit.toMillis() + " ms a move and "
                    + warmUp.toMillis() + " ms to warm up.");
        }
        return () -> new Clocked<V>(() -> Lineup.narrow(players.get()), limit, warmUp);
    }

    /** {@link #search(Game, int)} at a budget that takes well under 100 ms a decision in the library's games. */
    public static <S, V extends View> Bot<V> search(Game<S, V> game) {
        return search(game, 64);
    }

    /**
     * A quick {@link Search}, which looks 20 decisions ahead. The budget is in iterations a decision, not in time, so a seed
     * repeats its play on any machine.
     */
    public static <S, V extends View> Bot<V> search(Game<S, V> game, int iterations) {
        return Search.of(game).within(iterations).withHorizon(QUICK_HORIZON);
    }
}
