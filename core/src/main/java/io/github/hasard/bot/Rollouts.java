package io.github.hasard.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seat;
import io.github.hasard.game.View;
import io.vavr.control.Option;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.ToDoubleBiFunction;

/**
 * How a search plays a line out, and what it makes of the end.
 *
 * @param policy none for moves at random, which need no view
 * @param evaluation none for the game's own
 * @param horizon in decisions
 */
record Rollouts<S, V extends View>(
        Game<S, V> game, Option<Bot<? super V>> policy, Option<ToDoubleBiFunction<S, Seat>> evaluation, int horizon) {
    OptionalDouble valueOf(S state, Seat seat) {
        return evaluation.isEmpty()
                ? game.evaluate(state, seat)
                : OptionalDouble.of(evaluation.get().applyAsDouble(state, seat));
    }

    /** The horizon in rounds, as {@link Search#withHorizon} states it. */
    int rounds() {
        return horizon / 10 - 1;
    }

    /** The round under way, if lines from this state are judged by rounds. */
    OptionalInt round(S state) {
        return evaluation.isEmpty() && rounds() > 0 ? game.round(state) : OptionalInt.empty();
    }

    /** Whether the policy is the game's own. Another may owe its strength to choosing afresh each time. */
    boolean followsHeuristic() {
        return policy.isDefined() && policy.equals(game.heuristic());
    }
}
