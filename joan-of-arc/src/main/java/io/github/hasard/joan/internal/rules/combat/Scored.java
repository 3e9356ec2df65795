package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.internal.world.World;

/** What an attack scored. It waits beneath the defence roll, which has no need of it, for the {@link Comparison}. */
record Scored(Hits hits) implements Step<World> {
    @Override
    public World run(World world, Flow<World> flow) {
        throw new IllegalStateException("No defence was compared with " + hits + ".");
    }
}
