package io.github.hasard.game;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The exact odds of what follows a move, found by playing the game's own rules over every chance outcome.
 *
 * <pre>{@code
 * Fraction kill = Odds.after(game, state, attack).of(s -> s.isDestroyed(talbot));
 * }</pre>
 *
 * A state holds every secret, so these are the referee's odds. {@link Forecast} has a seat's, and the settings.
 *
 * @param states each state in which the move can end, with its probability
 * @param <S> the game's state
 */
public record Odds<S>(Distribution<S> states) {
    /** The odds of a move by the default {@link Forecast}. */
    public static <S, V extends View> Odds<S> after(Game<S, V> game, S state, Move move) {
        return Forecast.of(game).after(state, move);
    }

    /** The probability that something holds afterwards. */
    public Fraction of(Predicate<? super S> outcome) {
        return states.probabilityOf(outcome);
    }

    /** The distribution of some measure afterwards. */
    public <T> Distribution<T> by(Function<? super S, ? extends T> measure) {
        return states.map(measure);
    }
}
