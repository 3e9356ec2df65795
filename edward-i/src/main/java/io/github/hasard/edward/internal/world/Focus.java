package io.github.hasard.edward.internal.world;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Subject;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * What the condition being applied has picked out so far, for its later parts to act on.
 *
 * @param command the index of one of Edward's commands
 * @param newcomers the numbers of units that have just joined the opponent
 */
public record Focus(Option<Integer> command, Seq<Integer> newcomers) {
    public static final Focus NONE = new Focus(Option.none(), List.empty());

    private enum InWorld implements Subject<World, Focus> {
        FOCUS;

        @Override
        public Focus in(World world) {
            return world.focus();
        }

        @Override
        public World set(World world, Focus focus) {
            return world.with(focus);
        }
    }

    /** An effect that starts with nothing picked out, and whose own picks mean nothing once it has run. */
    public static Effect<World> apart(Effect<World> effect) {
        return InWorld.FOCUS.about(NONE, effect);
    }

    public Focus onCommand(int index) {
        return new Focus(Option.some(index), newcomers);
    }

    public Focus andNewcomer(int unit) {
        return new Focus(command, newcomers.append(unit));
    }
}
