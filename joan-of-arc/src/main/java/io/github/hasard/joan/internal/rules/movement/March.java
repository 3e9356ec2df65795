package io.github.hasard.joan.internal.rules.movement;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.HeldBack;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;

/**
 * The rest of a move, one area at a time. It stops by itself if the unit has been hurt or shifted since its last step.
 *
 * @param last the unit after its last step
 * @param left how many more areas it may cover
 */
public record March(Seat seat, Motion motion, Piece last, int left, boolean begun) implements Offer<Go> {

    /** A move of up to so many areas, which the player may decline. */
    public static March of(Seat seat, Piece piece, int areas) {
        return new March(seat, Motion.MOVE, piece, areas, false);
    }

    /** Takes one step of a move that may cover {@code left} areas, this one included. */
    public static World step(World world, Seat seat, Go go, int left, Flow<World> flow) {
        World next = Movement.go(world, seat, go, flow);
        if (go.to().terrain().endsMove()) {
            return next.withActor(go.unit(), actor -> actor.gait() == Actor.Gait.CHARGED ? actor.acted() : actor);
        }
        if (left > 1) {
            flow.then(new March(seat, go.motion(), next.piece(go.unit()), left - 1, true));
        }
        return next;
    }

    @Override
    public Seat seat(World world) {
        return seat;
    }

    @Override
    public String prompt(World world) {
        return "Move the unit one area, or pass to stop";
    }

    @Override
    public Description question(World world) {
        return Decisions.MARCH.describe(this);
    }

    @Override
    public Array<Go> offers(World world) {
        Piece piece = world.piece(last.id());
        var menu = new Menu<Go>();
        if (piece.hasStoodSince(last) && piece.wounds() == last.wounds()) {
            Movement.offerAround(world, motion, piece, piece.at(), menu);
        }
        return menu.list();
    }

    @Override
    public World decided(World world, Go go, Flow<World> flow) {
        return step(world, seat, go, left, flow);
    }

    @Override
    public World passed(World world, Flow<World> flow) {
        if (!begun) {
            flow.emit(new HeldBack(last.id(), "move"));
        }
        return world;
    }
}
