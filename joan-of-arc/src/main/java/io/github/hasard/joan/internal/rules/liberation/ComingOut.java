package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.Stranded;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.combat.Fall;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;

/** A hidden unit comes out within its reach, in an area that holds none but its own band. With none, it is Disrupted. */
public record ComingOut(UnitId unit) implements Effect<World>, Decide<World, Go> {

    @Override
    public Seat seat(World world) {
        return world.piece(unit).keeper();
    }

    @Override
    public String prompt(World world) {
        return "Choose where the unit comes out of hiding";
    }

    @Override
    public Description question(World world) {
        return Decisions.COME_OUT.describe(unit);
    }

    @Override
    public Seq<Go> moves(World world) {
        Piece piece = world.piece(unit);
        var menu = new Menu<Go>();
        if (piece.status() == Status.HIDDEN) {
            Hideouts.Band band = Hideouts.bandOf(world, unit);
            for (Area area : world.scenario().ground().areas()) {
                if (world.steps(band.origin(), area) <= band.reach()
                        && Movement.mayEnter(world, piece, area)
                        && world.at(area, other -> !band.units().contains(other.id()))
                                .isEmpty()) {
                    menu.add(new Go(Motion.EMERGE, unit, area));
                }
            }
        }
        return menu.list();
    }

    @Override
    public World skip(World world, Flow<World> flow) {
        if (world.piece(unit).status() == Status.HIDDEN) {
            flow.emit(new Stranded(unit));
            flow.then(new Fall(unit, false, Blame.NOBODY));
        }
        return world;
    }

    @Override
    public World decided(World world, Go go, Flow<World> flow) {
        return Movement.go(world, seat(world), go, flow);
    }

    @Override
    public String describe() {
        return unit + " comes out of hiding";
    }
}
