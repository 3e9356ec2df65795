package io.github.hasard.effect;

import io.github.hasard.game.Extension;
import io.vavr.collection.Array;

/**
 * An extension made of hooks. Each game exports an interface that extends this with the face of its own world.
 *
 * @param <F> the read-only face of the world that its hooks and effects see
 */
public interface HouseRule<F> extends Extension {
    /** Its hooks, in the order in which they answer. */
    Iterable<Hook<F>> hooks();

    @Override
    default String describe() {
        return Array.ofAll(hooks()).map(Hook::describe).mkString(" ");
    }
}
