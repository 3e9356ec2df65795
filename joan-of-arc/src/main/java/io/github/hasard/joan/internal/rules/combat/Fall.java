package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.battle.UnitEvent.StatusChanged;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;

/** A unit is about to be Disrupted or destroyed, unless a rule or Motivation says otherwise. */
public record Fall(UnitId unit, boolean destroyed, Blame blame) implements Step<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        var usual = new Motivation(this);
        flow.then(
                world.hears(Moments.Falling.class)
                        ? world.instead(new Moments.Falling(unit, destroyed), usual)
                        : usual);
        return world;
    }

    /** Takes the unit out of the fight. */
    World happen(World world, boolean deadly, Flow<World> flow) {
        Piece piece = world.piece(unit);
        if (deadly && !isSpared(piece, flow)) {
            return destroy(world, piece, blame, flow);
        }
        flow.emit(new StatusChanged(unit, Status.DISRUPTED));
        World next = world.with(piece.with(Status.DISRUPTED, null)
                .withHealth(0)
                .with(piece.history().withFelledBy(blame.seat())));
        if (next.hears(Moments.Disrupted.class)) {
            next.raise(new Moments.Disrupted(unit, piece.at(), blame.seat()), flow);
        }
        return next;
    }

    /** Removes a unit from play, and rewards the enemy who is to blame. */
    public static World destroy(World world, Piece piece, Blame blame, Flow<World> flow) {
        flow.emit(new StatusChanged(piece.id(), Status.DESTROYED));
        World next = world.with(piece.with(Status.DESTROYED, null).withHealth(0));
        if (blame.seat().isDefined()) {
            Seat seat = blame.seat().get();
            if (piece.isEnemyOf(Side.of(seat))) {
                int xp = world.scenario().rewards().getOrElse(piece.card().kind(), 0);
                next = Stock.gain(next, seat, Purse.of(xp, Resource.XP), flow);
            }
            for (UnitId killer : Lists.each(blame.units())) {
                if (killer.index() >= 0) {
                    next.raise(new Kill(seat, killer), flow);
                }
            }
        }
        if (next.hears(Moments.Destroyed.class)) {
            next.raise(new Moments.Destroyed(piece.id(), blame.seat()), flow);
        }
        return next;
    }

    /** Removes a Disrupted unit from play. Whoever Disrupted it is rewarded. An Immortal one stays as it is. */
    public static World succumb(World world, Piece piece, Flow<World> flow) {
        return isSpared(piece, flow)
                ? world
                : destroy(world, piece, new Blame(piece.history().felledBy(), List.empty(), false), flow);
    }

    private static boolean isSpared(Piece piece, Flow<World> flow) {
        if (piece.knows(Skill.IMMORTAL)) {
            flow.emit(new AbilityUsed(piece.id(), "immortal", "it is not destroyed"));
        }
        return piece.knows(Skill.IMMORTAL);
    }

    /** The moment after a unit's dice have destroyed another, for its powers. */
    public record Kill(Seat seat, UnitId killer) {}
}
