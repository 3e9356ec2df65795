package io.github.hasard.joan.internal.rules.movement;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.Enlisted;
import io.github.hasard.joan.battle.UnitEvent.Moved;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Entering areas. */
public final class Movement {

    private Movement() {}

    /** Whether an area has room for a unit, admits its kind, and holds no enemy. */
    public static boolean mayEnter(World world, Piece piece, Area area) {
        return world.room(area) > 0 && !(piece.isCavalry() && area.isIndoors()) && !isBarred(world, piece.side(), area);
    }

    /** Whether an enemy keeps a side out of an area. */
    public static boolean isBarred(World world, Side side, Area area) {
        return world.holdsEnemyOf(side, area) && !world.rulebook().sharesAreas();
    }

    /** Adds a motion to each of some areas that the unit may enter. */
    public static void offer(World world, Motion motion, Piece piece, Iterable<Area> areas, Menu<? super Go> menu) {
        for (Area area : areas) {
            if (mayEnter(world, piece, area)) {
                menu.add(new Go(motion, piece.id(), area));
            }
        }
    }

    /** Adds a motion to each neighbour of an area that the unit may enter. */
    public static void offerAround(World world, Motion motion, Piece piece, Area centre, Menu<? super Go> menu) {
        for (Area area : world.neighbours(centre)) {
            if (mayEnter(world, piece, area)) {
                menu.add(new Go(motion, piece.id(), area));
            }
        }
    }

    /** The motions to some areas or, if the unit can enter none, to their neighbours. */
    public static Seq<Go> intoOrBeside(World world, Motion motion, Piece piece, Seq<Area> areas) {
        var menu = new Menu<Go>();
        offer(world, motion, piece, areas, menu);
        if (menu.isEmpty()) {
            offer(
                    world,
                    motion,
                    piece,
                    areas.flatMap(world.scenario().board()::neighbours).distinct(),
                    menu);
        }
        return menu.list();
    }

    /** Stands a unit in an area. */
    public static World go(World world, Seat mover, Go go, Flow<World> flow) {
        Piece piece = world.piece(go.unit());
        flow.emit(new Moved(go.unit(), go.motion(), go.to()));
        World next = world.with(piece.standingIn(go.to()));
        if (next.hears(Moments.Entered.class)) {
            Option<Area> from = piece.isStanding() ? piece.area() : Option.none();
            next.raise(new Moments.Entered(go.unit(), go.motion(), from, go.to(), mover), flow);
        }
        return next;
    }

    /** Brings a unit over to a player, and into the area of the unit that won it. */
    public static World enlist(World world, Seat seat, Piece prize, Piece winner, Flow<World> flow) {
        flow.emit(new Enlisted(prize.id(), seat));
        World next =
                world.with(prize.with(winner.allegiance().huntedBy(winner.side().enemy())));
        return prize.standsIn(winner.at()) ? next : go(next, seat, new Go(Motion.LURE, prize.id(), winner.at()), flow);
    }
}
