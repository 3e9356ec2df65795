package io.github.hasard.edward.internal.world;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Subject;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * What the condition being applied has picked out so far, for its later parts to act on.
 *
 * @param condition its number, from 1; 0 outside a card
 * @param command the index of one of Edward's commands
 * @param newcomers the numbers of units that have just joined the opponent
 */
public record Focus(int condition, Option<Integer> command, Seq<Integer> newcomers) {
    public static final Focus NONE = new Focus(0, Option.none(), List.empty());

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

    /** Likewise, for one of a card's conditions. */
    public static Effect<World> ofCondition(int number, Effect<World> effect) {
        return InWorld.FOCUS.about(new Focus(number, Option.none(), List.empty()), effect);
    }

    public Focus onCommand(int index) {
        return new Focus(condition, Option.some(index), newcomers);
    }

    public Focus andNewcomer(int unit) {
        return new Focus(condition, command, newcomers.append(unit));
    }
}
