package io.github.hasard.unpourtous.play;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.unpourtous.skirmish.Battlefield;

/** A step that sees only the public field. */
public interface Rule extends Step<Fray> {
    Battlefield apply(Battlefield field, Flow<Fray> flow);

    @Override
    default Fray run(Fray world, Flow<Fray> flow) {
        return world.with(apply(world.field(), flow));
    }
}
