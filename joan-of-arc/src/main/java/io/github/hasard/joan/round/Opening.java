package io.github.hasard.joan.round;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.fight.Stakes;
import io.github.hasard.joan.movement.RallyPoints;
import io.github.hasard.joan.power.Spotlight;
import io.github.hasard.joan.stock.Legends;
import io.github.hasard.joan.stock.Stock;
import io.github.hasard.joan.world.Rule;
import io.github.hasard.joan.world.Scenario;
import io.github.hasard.joan.world.World;
import io.vavr.collection.List;

/** Lays a scenario out, and begins the first round. */
public record Opening() implements Step<World> {

    /** The world before anything is dealt or deployed by choice. */
    public static World world(Scenario scenario) {
        World world = scenario.roster().foldLeft(World.empty(scenario), World::with);
        return Legends.setUp(world)
                .with(new Stakes(List.empty()))
                .with(Spotlight.off(scenario))
                .with(new RallyPoints(scenario.rallyPoints()))
                .with(new Council.Cards(scenario.box().roundDeck(), List.empty()));
    }

    @Override
    public World run(World world, Flow<World> flow) {
        World next = world;
        for (Seat seat : world.scenario().seats()) {
            next = Stock.gain(next, seat, world.scenario().start().get(seat.index()), flow);
        }
        for (Rule rule : world.rules()) {
            next = rule.setUp(next, flow);
        }
        flow.then(new Council());
        return next;
    }
}
