package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.Moved;
import io.github.hasard.joan.battle.UnitEvent.StatusChanged;
import io.github.hasard.joan.battle.UnitEvent.Stranded;
import io.github.hasard.joan.internal.rules.movement.Return;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;

/** The English lock Joan, healed, in a site that the French do not hold. With none, she stays on 1 health. */
record Recapture() implements Effect<World>, Decide<World, Go> {

    @Override
    public Seat seat(World world) {
        return world.scenario().leader(Side.ENGLISH);
    }

    @Override
    public String prompt(World world) {
        return "Choose Joan's new prison";
    }

    @Override
    public Description question(World world) {
        return Decisions.IMPRISON.describe(Prison.of(world).prisoner());
    }

    @Override
    public Seq<Go> moves(World world) {
        Prison prison = Prison.of(world);
        return prison.sites()
                .filter(site -> world.count(Side.FRENCH, site) == 0 && world.room(site) > 0)
                .map(site -> new Go(Motion.IMPRISON, prison.prisoner(), site));
    }

    @Override
    public World skip(World world, Flow<World> flow) {
        Piece joan = Prison.of(world).joan(world);
        flow.emit(new Stranded(joan.id()));
        return Return.restored(world.with(joan.withHealth(1)), joan.id(), flow);
    }

    @Override
    public World decided(World world, Go go, Flow<World> flow) {

        flow.emit(new StatusChanged(go.unit(), Status.CAPTIVE));
        flow.emit(new Moved(go.unit(), Motion.IMPRISON, go.to()));
        Piece captive = world.piece(go.unit()).with(Status.CAPTIVE, go.to()).withWounds(0);
        return Return.restored(Prison.of(world).cluttered(world.with(captive)), go.unit(), flow);
    }

    @Override
    public String describe() {
        return "Joan is locked up again";
    }
}
