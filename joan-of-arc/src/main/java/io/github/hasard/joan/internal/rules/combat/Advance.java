package io.github.hasard.joan.internal.rules.combat;

import static io.github.hasard.joan.battle.BattleMove.PASS;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.cards.Powers;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Power;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** After a melee that has emptied its target, an attacker may move in. An Impetuous one must. */
record Advance(Seat seat, UnitId unit, Area from, Area to) implements Ask<World> {

    @Override
    public Seat seat(World world) {
        return seat;
    }

    @Override
    public String prompt(World world) {
        return "Advance, or pass";
    }

    @Override
    public Seq<Move> moves(World world) {
        Piece piece = world.piece(unit);
        if (from.equals(to)
                || !piece.standsIn(from)
                || !Movement.mayEnter(world, piece, to)
                || Targets.holdsPrey(world, piece.side(), to)) {
            return List.empty();
        }
        var advance = new Go(Motion.ADVANCE, unit, to);
        return Skills.has(world, piece, Skill.IMPETUOUS) ? List.of(advance) : List.of(advance, PASS);
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        if (!(move instanceof Go go)) {
            return world;
        }
        World next = Movement.go(world, seat, go, flow);
        Powers.trigger(next.piece(unit), seat, Power.Timing.AFTER_ADVANCE, flow);
        return next;
    }
}
