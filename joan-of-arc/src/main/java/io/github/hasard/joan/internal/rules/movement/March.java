package io.github.hasard.joan.internal.rules.movement;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.HeldBack;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;

/**
 * The rest of a move, one area at a time. It stops by itself if the unit has been hurt or shifted since its last step.
 *
 * @param last the unit after its last step
 * @param left how many more areas it may cover
 */
public record March(Seat seat, Motion motion, Piece last, int left, boolean begun) implements Ask<World> {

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
    public Seq<Move> moves(World world) {
        Piece piece = world.piece(last.id());
        var menu = new Menu();
        if (piece.hasStoodSince(last) && piece.wounds() == last.wounds()) {
            Movement.offerAround(world, motion, piece, piece.at(), menu);
        }
        return menu.orPass();
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        if (move instanceof Go go) {
            return step(world, seat, go, left, flow);
        }
        if (!begun) {
            flow.emit(new HeldBack(last.id(), "move"));
        }
        return world;
    }
}
