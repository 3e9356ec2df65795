package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** After a melee that has emptied its target, an attacker may move in. An Impetuous one must. */
public record Advance(Seat seat, UnitId unit, Area from, Area to) implements Offer<Go> {

    @Override
    public Seat seat(World world) {
        return seat;
    }

    @Override
    public String prompt(World world) {
        return "Advance, or pass";
    }

    @Override
    public Description question(World world) {
        return Decisions.ADVANCE.describe(this);
    }

    @Override
    public Array<Go> offers(World world) {
        Piece piece = world.piece(unit);
        boolean open = !from.equals(to)
                && piece.standsIn(from)
                && Movement.mayEnter(world, piece, to)
                && !Targets.holdsPrey(world, piece.side(), to);
        return open ? Array.of(new Go(Motion.ADVANCE, unit, to)) : Array.empty();
    }

    @Override
    public Seq<Move> moves(World world) {
        return Skills.has(world, world.piece(unit), Skill.IMPETUOUS)
                ? Seq.narrow(offers(world))
                : Offer.super.moves(world);
    }

    @Override
    public World decided(World world, Go go, Flow<World> flow) {
        World next = Movement.go(world, seat, go, flow);
        next.raise(new Made(seat, unit), flow);
        return next;
    }

    /** The moment after a unit has advanced, for its powers. */
    public record Made(Seat seat, UnitId unit) {}
}
