package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.data.Prose;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;

/** The memory of a group's own cards and house rules. */
public record Count(String key, int by) implements Effect<World> {
    @Override
    public World run(World world, Flow<World> flow) {
        return world.withCounter(key, world.counter(key) + by);
    }

    @Override
    public String describe() {
        return Prose.signed(by) + " to the count of " + key;
    }
}
