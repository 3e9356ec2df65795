package io.github.hasard.game;

/**
 * A bot for one seat of one game. It may remember, as whoever seats it makes a new one for each game. Its methods are
 * called one at a time.
 *
 * @param <V> the view that it understands; {@code Player<View>} plays any game
 */
@FunctionalInterface
public interface Player<V extends View> {
    /** A bot as a player, to sit at the same table as others. */
    static <V extends View> Player<V> of(Bot<? super V> bot) {
        return now -> now.ask(bot);
    }

    /** Called once, before any decision. The game may be under way already, if it was resumed. */
    default void start(Game<?, V> game, Seat seat) {}

    /** One of the listed moves, or any legal move if the decision is open-ended. */
    Move choose(Situation<V> now);

    /** Called once, if the game reaches an end. */
    default void end(Result result) {}
}
