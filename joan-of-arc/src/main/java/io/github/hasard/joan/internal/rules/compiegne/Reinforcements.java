package io.github.hasard.joan.internal.rules.compiegne;

import static io.github.hasard.joan.battle.BattleMove.PASS;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioEvent.ReinforcementsForgone;
import io.github.hasard.joan.battle.ScenarioMove.Reinforce;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.movement.Deploy;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** In one round's Camp phase, a group's player may deploy it. A unit that finds no room is forfeited. */
public record Reinforcements(int round, Array<UnitId> units, Array<Area> areas) implements SpecialRule, Ask<World> {

    @Override
    public World campEnds(World world, Flow<World> flow) {
        if (world.clock().round() == round) {
            flow.then(this);
        }
        return world;
    }

    @Override
    public Seat seat(World world) {
        return world.piece(units.head()).keeper();
    }

    @Override
    public String prompt(World world) {
        return "Bring in the Reinforcement Army, or pass to forgo it";
    }

    @Override
    public Seq<Move> moves(World world) {
        return List.of(new Reinforce(world.piece(units.head()).recruit().group()), PASS);
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        if (move instanceof Reinforce) {
            units.forEach(unit -> flow.then(new Deploy(seat(world), unit, areas)));
        } else {
            flow.emit(new ReinforcementsForgone(seat(world)));
        }
        return world;
    }
}
