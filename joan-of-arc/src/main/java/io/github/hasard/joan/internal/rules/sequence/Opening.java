package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.combat.Stakes;
import io.github.hasard.joan.internal.rules.movement.RallyPoints;
import io.github.hasard.joan.internal.rules.stock.LegendCards;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Counters;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;

/** Lays a scenario out, and begins the first round. */
public record Opening() implements Step<World> {

    /** The world before anything is dealt or deployed by choice. */
    public static World world(Scenario scenario) {
        World world = scenario.roster().foldLeft(World.empty(scenario), World::with);
        World laid = LegendCards.setUp(world)
                .with(Counters.NONE)
                .with(new Stakes(List.empty()))
                .with(Focus.off(scenario))
                .with(new RallyPoints(scenario.rallyPoints()))
                .with(new Council.Cards(scenario.box().roundDeck(), List.empty()));
        return Array.of(scenario.rulebook().special()).foldLeft(laid, (table, rule) -> rule.lay(table));
    }

    @Override
    public World run(World world, Flow<World> flow) {
        World next = setUp(world, world.scenario().start(), flow);
        flow.then(new Council());
        return next;
    }

    /** Gives each seat what it starts with, and queues what the special rules lay out. */
    static World setUp(World world, Array<Purse> start, Flow<World> flow) {
        World next = world;
        for (Seat seat : world.scenario().seats()) {
            next = Stock.gain(next, seat, start.get(seat.index()), flow);
        }
        if (next.hears(Moments.SetUp.class)) {
            next.raise(new Moments.SetUp(), flow);
        }
        return next;
    }
}
