package io.github.hasard.laws;

import io.github.hasard.game.Seat;
import java.util.random.RandomGenerator;

/**
 * A test's own statement of a game's secrets. Write it from the rules, not from the view: a view that leaked a secret
 * would agree with itself.
 *
 * @param <S> the game's state
 */
@FunctionalInterface
public interface Disguise<S> {
    /** The state with what the seat cannot know changed at random; the same state if it knows everything. */
    S apply(S state, Seat seat, RandomGenerator random);
}
