package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Ask;
import io.github.hasard.game.Seat;

/** A strategic decision of Edward's. */
public interface EdwardChooses extends Ask<World> {
    @Override
    default Seat seat(World world) {
        return Side.EDWARD.seat();
    }
}
