package io.github.hasard.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seat;
import io.github.hasard.game.View;
import io.vavr.control.Option;
import java.util.OptionalDouble;

/**
 * How a search plays a line out, and what it makes of the end.
 *
 * @param policy none for moves at random, which need no view
 * @param horizon in decisions
 */
record Rollouts<S, V extends View>(
        Game<S, V> game, Option<Bot<? super V>> policy, Evaluation<S> evaluation, int horizon) {
    /** As {@link Game#evaluate}. */
    @FunctionalInterface
    interface Evaluation<S> {
        OptionalDouble of(S state, Seat seat);
    }
}
