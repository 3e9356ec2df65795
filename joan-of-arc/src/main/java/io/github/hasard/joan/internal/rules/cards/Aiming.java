package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Target;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Selector;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Runs an effect for a player, after they have chosen its target if it needs one. */
public record Aiming(Seat seat, Option<UnitId> self, Option<Selector> target, Effect<World> effect)
        implements Decide<World, Target> {

    /** An effect that belongs to no unit and needs no target. */
    public static Aiming of(Seat seat, Effect<World> effect) {
        return new Aiming(seat, Option.none(), Option.none(), effect);
    }

    public boolean isPossible(World world) {
        if (target.isEmpty()) {
            return Usable.isPossible(effect, world, new Focus(seat, self, self));
        }
        Piece source = source(world);
        for (Piece piece : world.everyPiece()) {
            if (suits(world, source, piece)) {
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
    public Description question(World world) {
        return Decisions.TARGET.describe(this);
    }

    @Override
    public World run(World world, Flow<World> flow) {
        return target.isEmpty()
                ? new Focus(seat, self, self).enter(world, effect, flow)
                : Decide.super.run(world, flow);
    }

    @Override
    public Seq<Target> moves(World world) {
        var menu = new Menu<Target>();
        Piece source = source(world);
        for (Piece piece : world.everyPiece()) {
            if (suits(world, source, piece)) {
                menu.add(new Target(piece.id()));
            }
        }
        return menu.list();
    }

    @Override
    public World decided(World world, Target aimed, Flow<World> flow) {
        return new Focus(seat, self, Option.some(aimed.unit())).enter(world, effect, flow);
    }

    private @Nullable Piece source(World world) {
        return Focus.standing(world, self).getOrNull();
    }

    private boolean suits(World world, @Nullable Piece source, Piece piece) {
        return target.get().matches(world, Side.of(seat), source, piece)
                && Usable.isPossible(effect, world, new Focus(seat, self, Option.some(piece.id())));
    }
}
