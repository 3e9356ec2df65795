package io.github.hasard.joan.power;

import io.github.hasard.effect.Effect;
import io.github.hasard.joan.world.World;

/** An effect that can tell beforehand whether it would do anything, so that it is offered only then. */
interface Deed extends Effect<World> {

    boolean isPossible(World world, Spotlight on);

    static boolean isPossible(Effect<World> effect, World world, Spotlight on) {
        return !(effect instanceof Deed deed) || deed.isPossible(world, on);
    }
}
