package io.github.hasard.joan.internal.rules.infirmary;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.movement.Return;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;

/** In the Camp phase, waiting units return, and the Doom die is rolled for each of the Disrupted. */
public record Infirmary() implements Step<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        for (Piece piece : Lists.each(world.pieces(it -> it.status() == Status.WAITING))) {
            flow.then(Return.toRallyPoint(world, piece));
        }
        for (Piece piece :
                Lists.each(world.pieces(it -> it.status() == Status.DISRUPTED && it.side() != Side.NEUTRAL))) {
            flow.then(new Patient(piece.id()));
        }
        return world;
    }

    /** One unit's turn, unless a house rule has brought it back meanwhile. */
    private record Patient(UnitId unit) implements Step<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            if (world.piece(unit).status() == Status.DISRUPTED) {
                var usual = new DoomRoll(world.keeper(unit), new Recovery(unit));
                flow.then(
                        world.hears(Moments.Recovering.class)
                                ? world.instead(new Moments.Recovering(unit), usual)
                                : usual);
            }
            return world;
        }
    }
}
