package io.github.hasard.effect;

/**
 * The place in a world that says whom the running effects are about, so that "heal him" need not name him. Implement it
 * with an enum of one constant.
 *
 * @param <W> the game's world
 * @param <X> what effects can be about: a unit, a command, a member of a warband
 */
public interface Subject<W, X> {
    /** Whom the running effects are about. */
    X in(W world);

    /** The world with another subject. */
    W set(W world, X subject);

    /** For a running step: queues a step that is about a subject, and after it the return of the present one. */
    default W enter(W world, X subject, Step<W> step, Flow<W> flow) {
        record Leave<W, X>(Subject<W, X> place, X earlier) implements Step<W> {
            @Override
            public W run(W world, Flow<W> flow) {
                return place.set(world, earlier);
            }
        }
        flow.then(step);
        flow.then(new Leave<>(this, in(world)));
        return set(world, subject);
    }

    /** An effect that is about a subject for as long as it runs. */
    default Effect<W> about(X subject, Effect<W> effect) {
        record About<W, X>(Subject<W, X> place, X subject, Effect<W> effect) implements Effect<W> {
            @Override
            public W run(W world, Flow<W> flow) {
                return place.enter(world, subject, effect, flow);
            }

            @Override
            public String describe() {
                return effect.describe();
            }
        }
        return new About<>(this, subject, effect);
    }
}
