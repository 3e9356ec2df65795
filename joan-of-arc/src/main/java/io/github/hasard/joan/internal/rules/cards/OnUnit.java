package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.control.Option;

/** An effect on a standing unit, which does nothing if it has fallen. */
public interface OnUnit extends Usable {

    World apply(World world, Seat seat, Piece piece, Flow<World> flow);

    default boolean suits(World world, Seat seat, Piece piece) {
        return true;
    }

    @Override
    default boolean isPossible(World world, Focus on) {
        Option<Piece> target = on.standingTarget(world);
        return target.isDefined() && suits(world, on.seat(), target.get());
    }

    @Override
    default World run(World world, Flow<World> flow) {
        Focus on = Focus.of(world);
        if (isPossible(world, on)) {
            return apply(world, on.seat(), on.standingTarget(world).get(), flow);
        }
        flow.emit(new NothingFollowed());
        return world;
    }
}
