package io.github.hasard.joan.internal.rules.compiegne;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioEvent.ReinforcementsForgone;
import io.github.hasard.joan.battle.ScenarioMove.Reinforce;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.movement.Deploy;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** In one round's Camp phase, a group's player may deploy it. A unit that finds no room is forfeited. */
public record Reinforcements(int round, Array<UnitId> units, Array<Area> areas) implements SpecialRule {

    @Override
    public Seq<Hook<World>> hooks() {
        return List.of(Hook.on(
                Moments.CampEnds.class,
                "As the Camp of round " + round + " ends, " + Words.list(units) + " may be deployed in "
                        + Words.anyOf(areas) + ".",
                (world, now) -> now.round() == round
                                && units.exists(unit -> world.piece(unit).status() == Status.RESERVE)
                        ? new Arrival(units, areas)
                        : Effect.nothing()));
    }

    record Arrival(Array<UnitId> units, Array<Area> areas) implements Effect<World>, Offer<Reinforce> {
        @Override
        public Seat seat(World world) {
            return world.piece(units.head()).keeper();
        }

        @Override
        public String prompt(World world) {
            return "Bring in the Reinforcement Army, or pass to forgo it";
        }

        @Override
        public Description question(World world) {
            return Decisions.REINFORCE.describe(this);
        }

        @Override
        public Array<Reinforce> offers(World world) {
            return Array.of(new Reinforce(world.piece(units.head()).recruit().group()));
        }

        @Override
        public World decided(World world, Reinforce call, Flow<World> flow) {
            units.forEach(unit -> flow.then(new Deploy(seat(world), unit, areas)));
            return world;
        }

        @Override
        public World passed(World world, Flow<World> flow) {
            flow.emit(new ReinforcementsForgone(seat(world)));
            return world;
        }

        @Override
        public String describe() {
            return "the Reinforcement Army may be deployed";
        }
    }
}
