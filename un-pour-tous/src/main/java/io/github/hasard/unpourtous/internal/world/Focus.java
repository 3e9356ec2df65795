package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.effect.Subject;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.vavr.control.Option;

/** The fighter whose skill is acting, and the other man in the matter. */
public record Focus(FighterId holder, Option<FighterId> other) {
    /** Where the world keeps it. */
    public enum OfASkill implements Subject<World, Option<Focus>> {
        IN_USE;

        @Override
        public Option<Focus> in(World world) {
            return world.focus();
        }

        @Override
        public World set(World world, Option<Focus> focus) {
            return new World(world.field(), world.secrets(), focus);
        }
    }
}
