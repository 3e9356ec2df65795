package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.UnitEvent.HeldBack;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** A melee that a unit may make without an action: on one of some areas or, if none is named, on any. */
public record FreeAttack(Seat seat, UnitId unit, List<Area> only) implements Ask<World> {

    @Override
    public Seat seat(World world) {
        return seat;
    }

    @Override
    public String prompt(World world) {
        return "Make a free attack, or pass";
    }

    @Override
    public Seq<Move> moves(World world) {
        var menu = new Menu();
        if (world.piece(unit).isStanding()) {
            Targets.offerMelees(world, world.piece(unit), menu);
        }
        return menu.orPass()
                .filter(move -> !(move instanceof Attack attack) || only.isEmpty() || only.contains(attack.target()));
    }

    public boolean isPossible(World world) {
        return moves(world).size() > 1;
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        if (move instanceof Attack attack) {
            Fight.on(world, seat, Fight.Manner.MELEE, List.of(world.piece(unit)), attack.target())
                    .begin(flow);
        } else if (world.piece(unit).isStanding()) {
            flow.emit(new HeldBack(unit, "attack"));
        }
        return world;
    }
}
