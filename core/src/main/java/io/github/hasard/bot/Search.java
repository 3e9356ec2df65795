package io.github.hasard.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Situation;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.function.ToDoubleBiFunction;
import java.util.random.RandomGenerator;

/**
 * Information-set Monte Carlo tree search, for any game. Each iteration imagines a state from the view, plays a move, walks
 * a tree in which every side plays for itself, and rolls on to a horizon. All moves are tried on the same imagined states
 * and dice, so only the difference that a move makes is measured.
 *
 * <p>A search is immutable and keeps nothing between decisions, so one can play many games at once. With a budget in
 * iterations, a seed repeats its play on any machine, given the same number of threads. If its thread is interrupted, it gives the
 * best move so far.
 *
 * @param <S> the game's state
 * @param <V> the game's view
 */
public final class Search<S, V extends View> implements Bot<V> {
    private static final int USUAL_ITERATIONS = 64;
    private static final int USUAL_HORIZON = 40;

    private final Rollouts<S, V> rollouts;
    private final Budget budget;
    private final int threads;

    private Search(Rollouts<S, V> rollouts, Budget budget, int threads) {
        this.rollouts = rollouts;
        this.budget = budget;
        this.threads = threads;
    }

    /**
     * A search of 64 iterations a decision, on one thread. It leans on the game's {@link Game#heuristic heuristic} and
     * {@link Game#evaluate estimate} if it has them, and otherwise plays to the end at random.
     */
    public static <S, V extends View> Search<S, V> of(Game<S, V> game) {
        return new Search<>(
                new Rollouts<>(game, Option.narrow(game.heuristic()), Option.none(), USUAL_HORIZON),
                Budget.of(USUAL_ITERATIONS),
                1);
    }

    /**
     * This search with at most so many iterations a decision, in place of any other budget.
     *
     * @throws IllegalArgumentException for fewer than one
     */
    public Search<S, V> within(int iterations) {
        require(iterations > 0, "at least one iteration, not " + iterations);
        return new Search<>(rollouts, Budget.of(iterations), threads);
    }

    /**
     * This search with at most so much real time a decision, in place of any other budget. A seed no longer repeats it.
     *
     * @throws IllegalArgumentException unless the time is positive
     */
    public Search<S, V> within(Duration time) {
        require(time.toNanos() > 0, "some time, not " + time.toMillis() + " ms");
        return new Search<>(rollouts, Budget.ofNanos(time.toNanos()), threads);
    }

    /**
     * This search on so many threads, from all of which its policy and evaluation are called.
     *
     * @throws IllegalArgumentException for fewer than one
     */
    public Search<S, V> onThreads(int threads) {
        require(threads > 0, "at least one thread, not " + threads);
        return new Search<>(rollouts, budget, threads);
    }

    /** This search with a policy that plays every seat in its rollouts, and whose own move stands unless another does better. */
    public Search<S, V> withRollouts(Bot<? super V> policy) {
        Option<Bot<? super V>> advice = policy.equals(Bots.random()) ? Option.none() : Option.some(policy);
        return with(new Rollouts<>(rollouts.game(), advice, rollouts.evaluation(), rollouts.horizon()));
    }

    /**
     * This search with an estimate of how a seat's side stands in an imagined state, from 0 (lost) to 1 (won). It must follow
     * from the state alone. Of two opposed seats only the searcher's is asked for, and the other has what that lacks.
     */
    public Search<S, V> withEvaluation(ToDoubleBiFunction<? super S, Seat> evaluation) {
        ToDoubleBiFunction<S, Seat> checked = (state, seat) -> {
            double value = evaluation.applyAsDouble(state, seat);
            if (!(value >= 0 && value <= 1)) {
                throw new IllegalArgumentException("An evaluation must be from 0 to 1, not " + value + ".");
            }
            return value;
        };
        return with(new Rollouts<>(rollouts.game(), rollouts.policy(), Option.some(checked), rollouts.horizon()));
    }

    /**
     * This search looking so many decisions past its own, and not 40. A rollout that does not reach the end is worth the
     * mean of the evaluations at each quarter of the way. If the game's own estimate goes by {@link Game#round rounds},
     * it is taken as each begins: 20 decisions then stand for the rest of this round, and every 10 more for another.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public Search<S, V> withHorizon(int decisions) {
        require(decisions >= 0, "a horizon of 0 or more, not " + decisions);
        return with(new Rollouts<>(rollouts.game(), rollouts.policy(), rollouts.evaluation(), decisions));
    }

    /** Searches a decision, and gives the reasons with the move. */
    public Analysis analyse(Situation<V> now) {
        return analyse(now.view(), Array.ofAll(now.moves()), now.random());
    }

    @Override
    public Move choose(V view, Seq<Move> moves, RandomGenerator random) {
        return analyse(view, moves, random).move();
    }

    private Analysis analyse(V view, Seq<Move> moves, RandomGenerator random) {
        if (moves.size() == 1) {
            return new Analysis(moves.head(), Array.empty());
        }
        try (var race = new Race<>(rollouts, view, budget.begin(), threads, random)) {
            return race.run(moves);
        }
    }

    private Search<S, V> with(Rollouts<S, V> changed) {
        return new Search<>(changed, budget, threads);
    }

    private static void require(boolean holds, String need) {
        if (!holds) {
            throw new IllegalArgumentException("A search needs " + need + ".");
        }
    }
}
