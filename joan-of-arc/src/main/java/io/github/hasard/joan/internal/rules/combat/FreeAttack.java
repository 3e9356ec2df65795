package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.UnitEvent.HeldBack;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;

/** A melee that a unit may make without an action: on one of some areas or, if none is named, on any. */
public record FreeAttack(Seat seat, UnitId unit, List<Area> only) implements Offer<Attack> {

    @Override
    public Seat seat(World world) {
        return seat;
    }

    @Override
    public String prompt(World world) {
        return "Make a free attack, or pass";
    }

    @Override
    public Description question(World world) {
        return Decisions.FREE_ATTACK.describe(unit);
    }

    @Override
    public Array<Attack> offers(World world) {
        var menu = new Menu<Attack>();
        if (world.piece(unit).isStanding()) {
            Targets.offerMelees(world, world.piece(unit), menu);
        }
        return menu.list().filter(attack -> only.isEmpty() || only.contains(attack.target()));
    }

    @Override
    public World decided(World world, Attack attack, Flow<World> flow) {
        Fight.on(world, seat, Fight.Manner.MELEE, List.of(world.piece(unit)), attack.target())
                .begin(flow);
        return world;
    }

    @Override
    public World passed(World world, Flow<World> flow) {
        if (world.piece(unit).isStanding()) {
            flow.emit(new HeldBack(unit, "attack"));
        }
        return world;
    }
}
