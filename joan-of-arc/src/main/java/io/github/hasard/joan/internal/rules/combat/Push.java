package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.CombatEvent.Cornered;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.movement.March;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;

/** A unit is pushed into an adjacent area, or Disrupted if it can enter none. */
public record Push(Seat pusher, UnitId unit, Blame blame) implements Decide<World, Go> {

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
    public Description question(World world) {
        return Decisions.PUSH.describe(unit);
    }

    @Override
    public Seq<Go> moves(World world) {
        Piece piece = world.piece(unit);
        var menu = new Menu<Go>();
        Movement.offerAround(world, Motion.PUSH, piece, piece.at(), menu);
        return menu.list();
    }

    @Override
    public World skip(World world, Flow<World> flow) {
        flow.then(world.unlessAnswered(new NoRoom(unit, blame)));
        return world;
    }

    @Override
    public World decided(World world, Go go, Flow<World> flow) {
        boolean withdraws = world.piece(unit).knows(Skill.WITHDRAW);
        if (withdraws) {
            flow.emit(new AbilityUsed(unit, "withdraw", "its own player moves it, by up to two areas"));
        }
        return March.step(world, seat(world), go, withdraws ? WITHDRAWAL : 1, flow);
    }

    /** The unit has nowhere to go. It is a moment that a skill may answer instead. */
    public record NoRoom(UnitId unit, Blame blame) implements Step<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            flow.emit(new Cornered(unit));
            var fall = new Fall(unit, false, blame);
            flow.then(world.hears(Moments.Cornered.class) ? world.instead(new Moments.Cornered(unit), fall) : fall);
            return world;
        }
    }
}
