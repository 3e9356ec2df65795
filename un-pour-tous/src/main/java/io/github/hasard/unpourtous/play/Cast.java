package io.github.hasard.unpourtous.play;

import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.unpourtous.skirmish.Battlefield;

/** A roll that sees only the public field. */
public interface Cast<T> extends Rolling<Fray, T> {
    String what(Battlefield field);

    Battlefield land(Battlefield field, Throw<T> thrown, Flow<Fray> flow);

    /** Whether it comes between actions, and not in the middle of one. */
    default boolean isBetweenActions() {
        return false;
    }

    @Override
    default String what(Fray world) {
        return what(world.field());
    }

    @Override
    default Fray settle(Fray world, Throw<T> thrown, Flow<Fray> flow) {
        return world.with(land(world.field(), thrown, flow));
    }
}
