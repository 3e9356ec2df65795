package io.github.hasard.joan.internal.rules.movement;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.Stranded;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Brings a unit in reserve onto one of some areas. With no room in any, it stays out. One that a position has placed is left. */
public record Deploy(Seat seat, UnitId unit, Array<Area> areas) implements Decide<World, Go> {

    @Override
    public Seat seat(World world) {
        return seat;
    }

    @Override
    public String prompt(World world) {
        return "Deploy the unit";
    }

    @Override
    public Description question(World world) {
        return Decisions.DEPLOY.describe(unit);
    }

    @Override
    public Seq<Go> moves(World world) {
        var menu = new Menu<Go>();
        if (isDue(world)) {
            Movement.offer(world, Motion.DEPLOY, world.piece(unit), areas, menu);
        }
        return menu.list();
    }

    @Override
    public World skip(World world, Flow<World> flow) {
        if (isDue(world)) {
            flow.emit(new Stranded(unit));
        }
        return world;
    }

    @Override
    public World decided(World world, Go go, Flow<World> flow) {
        return Movement.go(world, seat, go, flow);
    }

    private boolean isDue(World world) {
        return world.piece(unit).status() == Status.RESERVE;
    }
}
