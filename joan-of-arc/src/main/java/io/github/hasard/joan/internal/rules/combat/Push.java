package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.CombatEvent.Cancelled;
import io.github.hasard.joan.battle.CombatEvent.Cornered;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.rules.movement.March;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Instead;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;

/** A unit is pushed into an adjacent area, or Disrupted if it can enter none. */
record Push(Seat pusher, UnitId unit, Blame blame) implements Ask<World> {

    private static final int WITHDRAWAL = 2;

    @Override
    public Seat seat(World world) {
        Piece piece = world.piece(unit);
        return piece.knows(Skill.WITHDRAW) ? piece.keeper() : pusher;
    }

    @Override
    public String prompt(World world) {
        return "Choose where the unit is pushed";
    }

    @Override
    public Seq<Move> moves(World world) {
        Piece piece = world.piece(unit);
        var menu = new Menu();
        Movement.offerAround(world, Motion.PUSH, piece, piece.at(), menu);
        return menu.list();
    }

    @Override
    public World skip(World world, Flow<World> flow) {
        Piece piece = world.piece(unit);
        if (piece.knows(Skill.STAND_FAST)) {
            flow.emit(new Cancelled(unit, Face.PUSH, unit));
            return world;
        }
        flow.emit(new Cornered(unit));
        flow.then(Instead.of(world, rule -> rule.cornered(world, piece, blame), new Fall(unit, false, blame)));
        return world;
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        boolean withdraws = world.piece(unit).knows(Skill.WITHDRAW);
        if (withdraws) {
            flow.emit(new AbilityUsed(unit, "withdraw", "its own player moves it, by up to two areas"));
        }
        return March.step(world, seat(world), (Go) move, withdraws ? WITHDRAWAL : 1, flow);
    }
}
