package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.unpourtous.skirmish.Battlefield;

/** A step that sees only the public field. */
public interface Rule extends Step<World> {
    Battlefield apply(Battlefield field, Flow<World> flow);

    @Override
    default World run(World world, Flow<World> flow) {
        return world.with(apply(world.field(), flow));
    }
}
