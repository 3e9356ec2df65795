package io.github.hasard.game;

import io.github.hasard.chain.Chain;
import io.github.hasard.chain.Shares;
import io.github.hasard.dice.DiceException;
import io.github.hasard.dice.Distribution;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One run of a {@link Forecast}, as {@link Game#endings} sees it: when to stop, what to choose, and how much work is
 * left. It is for one thread.
 *
 * @param <S> the game's state
 */
public final class Inquiry<S> {
    /** A guess at what a state of any game adds to those that it shares its parts with. */
    private static final int STATE_BYTES = 1200;

    /** So many steps are allowed whatever they take. */
    private static final int SURE_STEPS = 100_000;

    private final Predicate<S> done;
    private final Function<S, Move> policy;
    private final int budget;
    private long spent;
    private long room;

    Inquiry(Predicate<S> done, Function<S, Move> policy, int budget, long room) {
        this.done = done;
        this.policy = policy;
        this.budget = budget;
        this.room = room;
    }

    /** Whether play stops at a state. */
    public boolean isDone(S state) {
        return done.test(state);
    }

    /** The move to play at a decision. */
    public Move choice(S state) {
        return policy.apply(state);
    }

    /**
     * Counts steps of work.
     *
     * @throws TooManyOutcomesException once they are past the budget
     */
    public void spend(int steps) {
        spent += steps;
        if (spent > budget) {
            throw new TooManyOutcomesException(budget);
        }
    }

    /**
     * Counts memory that is taken until the forecast ends, roughly.
     *
     * @throws TooManyOutcomesException once there is no room left
     */
    public void hold(int bytes) {
        room -= bytes;
        if (room < 0 && spent > SURE_STEPS) {
            throw new TooManyOutcomesException();
        }
    }

    /**
     * The odds of a roll.
     *
     * @throws TooManyOutcomesException if they are too many to list
     */
    public Distribution<Outcome> odds(Turn.Chance chance) {
        try {
            return chance.odds();
        } catch (DiceException tooLargeToList) {
            throw new TooManyOutcomesException(budget);
        }
    }

    /** Plain enumeration, through {@link Game#play} alone. */
    Distribution<S> enumerate(Game<S, ?> game, S start) {
        return enumerate(
                game,
                start,
                same -> same,
                (state, move) -> Forecast.play(game, state, move).state());
    }

    /** The same for a value that holds a state, and whatever else {@code step} keeps. */
    <T> Distribution<T> enumerate(Game<S, ?> game, T start, Function<T, S> stateOf, BiFunction<T, Move, T> step) {
        return Chain.<T>ends(
                        start,
                        at -> {
                            S state = stateOf.apply(at);
                            return isDone(state) ? null : moves(game, state).map(move -> step.apply(at, move));
                        },
                        () -> hold(STATE_BYTES))
                .distribution();
    }

    private Shares<? extends Move> moves(Game<S, ?> game, S state) {
        Shares<? extends Move> moves = game.turn(state) instanceof Turn.Chance chance
                ? Shares.of(odds(chance))
                : Shares.certain(choice(state));
        spend(moves.size());
        return moves;
    }
}
