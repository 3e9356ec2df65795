package io.github.hasard.joan.internal.rules.cards;

import static io.github.hasard.joan.battle.BattleMove.PASS;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Target;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Selector;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Runs an effect for a player, after they have chosen its target if it needs one. */
public record Aiming(Seat seat, Option<UnitId> self, Option<Selector> target, Effect<World> effect)
        implements Ask<World> {

    /** An effect that belongs to no unit and needs no target. */
    public static Aiming of(Seat seat, Effect<World> effect) {
        return new Aiming(seat, Option.none(), Option.none(), effect);
    }

    public boolean isPossible(World world) {
        if (target.isEmpty()) {
            return Usable.isPossible(effect, world, new Focus(seat, self, self));
        }
        for (Piece piece : world.pieces()) {
            if (suits(world, piece)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Seat seat(World world) {
        return seat;
    }

    @Override
    public String prompt(World world) {
        return "Choose the target";
    }

    @Override
    public Seq<Move> moves(World world) {
        return target.isEmpty()
                ? List.of(PASS)
                : world.pieces(piece -> suits(world, piece)).map(piece -> new Target(piece.id()));
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        flow.then(effect);
        flow.then(Focus.of(world));
        return world.with(new Focus(seat, self, move instanceof Target aimed ? Option.some(aimed.unit()) : self));
    }

    private boolean suits(World world, Piece piece) {
        Piece source = self.isEmpty() ? null : world.piece(self.get());
        return target.get().matches(world, Side.of(seat), source != null && source.isStanding() ? source : null, piece)
                && Usable.isPossible(effect, world, new Focus(seat, self, Option.some(piece.id())));
    }
}
