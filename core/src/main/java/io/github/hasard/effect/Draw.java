package io.github.hasard.effect;

import io.github.hasard.dice.Throw;
import io.github.hasard.game.Event;

/**
 * An effect that throws any dice or draws any card, reports it, and goes on with what the result calls for.
 * {@link Effect#roll} is the one for a total.
 *
 * @param <W> the game's world
 * @param <T> the result
 */
public interface Draw<W, T> extends Effect<W>, Rolling<W, T> {
    /** The event that tells of the throw. */
    Event report(W world, Throw<T> thrown);

    /** What follows from a result. */
    Effect<W> after(W world, T result);

    @Override
    default W settle(W world, Throw<T> thrown, Flow<W> flow) {
        flow.emit(report(world, thrown));
        flow.then(after(world, thrown.result()));
        return world;
    }
}
