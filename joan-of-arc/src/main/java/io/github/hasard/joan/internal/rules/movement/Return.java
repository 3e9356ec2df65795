package io.github.hasard.joan.internal.rules.movement;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.Restored;
import io.github.hasard.joan.battle.UnitEvent.StatusChanged;
import io.github.hasard.joan.battle.UnitEvent.Stranded;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Brings a fallen unit back in one of some areas or, if they are full or held, beside them. */
public record Return(Motion motion, UnitId unit, Seq<Area> areas) implements Decide<World, Go> {

    /** A return to the side's rally points. */
    public static Return toRallyPoint(World world, Piece piece) {
        return new Return(Motion.RALLY, piece.id(), RallyPoints.of(world, piece.side()));
    }

    @Override
    public Seat seat(World world) {
        return world.piece(unit).keeper();
    }

    @Override
    public String prompt(World world) {
        return "Bring the unit back";
    }

    /** A house rule may have brought it back since this was queued. */
    @Override
    public World run(World world, Flow<World> flow) {
        return world.piece(unit).isStanding() ? world : Decide.super.run(world, flow);
    }

    @Override
    public Description question(World world) {
        return Decisions.BRING_BACK.describe(this);
    }

    @Override
    public Seq<Go> moves(World world) {
        return Movement.intoOrBeside(world, motion, world.piece(unit), areas);
    }

    /** With no room at a rally point, a unit in the infirmary waits for the next Camp. */
    @Override
    public World skip(World world, Flow<World> flow) {
        flow.emit(new Stranded(unit));
        Piece piece = world.piece(unit);
        if (piece.status() != Status.DISRUPTED || piece.place() != null) {
            return world;
        }
        flow.emit(new StatusChanged(unit, Status.WAITING));
        return world.with(piece.with(Status.WAITING, null));
    }

    @Override
    public World decided(World world, Go go, Flow<World> flow) {
        Piece piece = world.piece(unit);
        Piece back = piece.withHealth(world.box().basics().ralliedHealth())
                .with(piece.history().withFelledBy(Option.none()));
        World next = Movement.go(world.with(back), piece.keeper(), go, flow);
        return restored(next, unit, flow);
    }

    /** Tells the health that a fallen unit is back on, where that is not plain. */
    public static World restored(World world, UnitId unit, Flow<World> flow) {
        Piece piece = world.piece(unit);
        if (piece.card().health() > 1) {
            flow.emit(new Restored(unit, piece.health()));
        }
        return world;
    }
}
