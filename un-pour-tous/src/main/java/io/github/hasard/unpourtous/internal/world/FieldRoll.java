package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.unpourtous.skirmish.Battlefield;

/** A roll that sees only the public field. */
public interface FieldRoll<T> extends Rolling<World, T> {
    String what(Battlefield field);

    Battlefield land(Battlefield field, Throw<T> thrown, Flow<World> flow);

    /** Whether it comes between actions, and not in the middle of one. */
    default boolean isBetweenActions() {
        return false;
    }

    @Override
    default String what(World world) {
        return what(world.field());
    }

    @Override
    default World settle(World world, Throw<T> thrown, Flow<World> flow) {
        return world.with(land(world.field(), thrown, flow));
    }
}
