package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.effect.Effect;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.World;

/** An effect that can tell beforehand whether it would do anything, so that it is offered only then. */
public interface Usable extends Effect<World> {

    boolean isPossible(World world, Focus on);

    static boolean isPossible(Effect<World> effect, World world, Focus on) {
        return !(effect instanceof Usable deed) || deed.isPossible(world, on);
    }
}
