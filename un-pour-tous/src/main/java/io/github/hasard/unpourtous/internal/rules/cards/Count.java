package io.github.hasard.unpourtous.internal.rules.cards;

import io.github.hasard.data.Prose;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.world.World;
import io.vavr.collection.SortedMap;

/** The memory of skills and house rules. A count of 0 is forgotten, so that like states stay equal. */
public record Count(Counter counter, int by) implements Effect<World> {
    @Override
    public World run(World world, Flow<World> flow) {
        for (String key : counter.keyIn(world)) {
            SortedMap<String, Integer> all = world.field().counters();
            int total = world.counter(key) + by;
            return world.with(world.field().withCounters(total == 0 ? all.remove(key) : all.put(key, total)));
        }
        return world;
    }

    @Override
    public String describe() {
        return Prose.signed(by) + " to " + counter;
    }
}
