package io.github.hasard.joan.internal.world;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;

/** How the rules raise their named moments. Each asks {@link #hears} first, so that one nobody hears is never made. */
public interface Listeners {
    World world();

    /** Whether any hook waits for a moment. */
    default boolean hears(Class<?> moment) {
        return world().rulebook().hooks().hears(moment);
    }

    /** Queues every answer to a moment. */
    default void raise(Object moment, Flow<World> flow) {
        world().rulebook().hooks().tell(world(), moment, flow);
    }

    /** The first answer to a moment, or else the usual step. */
    default Step<World> instead(Object moment, Step<World> usual) {
        return world().rulebook().hooks().instead(world(), moment, usual);
    }

    /** A step that is its own moment, unless a hook answers it with another. */
    default Step<World> unlessAnswered(Step<World> usual) {
        return instead(usual, usual);
    }
}
