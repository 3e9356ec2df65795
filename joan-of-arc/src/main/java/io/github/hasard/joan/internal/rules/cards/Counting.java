package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.data.Prose;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.joan.internal.world.Counters;
import io.github.hasard.joan.internal.world.World;

/** The memory of cards and house rules. */
public final class Counting {
    private Counting() {}

    public record Count(String key, int by) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            return world.with(world.note(Counters.class).plus(key, by));
        }

        @Override
        public String describe() {
            return Prose.signed(by) + " to the count of " + key;
        }
    }

    public record Reset(String prefix) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            return world.with(world.note(Counters.class).without(prefix));
        }

        @Override
        public String describe() {
            return "every count that begins with " + prefix + " returns to 0";
        }
    }
}
