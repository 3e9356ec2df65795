package io.github.hasard.game;

import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;

/**
 * A player made of code. It is given only its seat's view, and a stream that tells nothing of the dice. A bot that keeps no state and draws only on
 * {@code random} plays the same game for the same seed, and can be shared between threads.
 *
 * @param <V> the view that it understands; {@code Bot<View>} plays any game
 */
@FunctionalInterface
public interface Bot<V> {
    /** One of {@code moves}, or any legal move if the decision is open-ended. */
    Move choose(V view, Seq<Move> moves, RandomGenerator random);
}
