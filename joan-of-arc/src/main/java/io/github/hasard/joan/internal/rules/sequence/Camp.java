package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.battle.RoundEvent.CampBegan;
import io.github.hasard.joan.battle.RoundEvent.Forfeited;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.infirmary.Infirmary;
import io.github.hasard.joan.internal.rules.scoring.Ending;
import io.github.hasard.joan.internal.world.World;

/** The round ends: orders are cleared, waiting units return, and the Doom die is rolled for the Disrupted. */
public record Camp() implements Step<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        flow.emit(new CampBegan(world.clock().round()));
        World next = world.with(world.clock().camp());
        for (Seat seat : world.scenario().seats()) {
            Purse unused = Purse.empty();
            for (Order order : Order.values()) {
                int left = next.stock(seat, order.resource());
                if (left > 0) {
                    unused = unused.with(left, order.resource());
                    next = next.plus(seat, -left, order.resource());
                }
            }
            if (!unused.isEmpty()) {
                flow.emit(new Forfeited(seat, unused, "unused"));
            }
        }
        if (next.hears(Moments.CampBegins.class)) {
            next.raise(new Moments.CampBegins(next.round()), flow);
        }
        flow.then(new Infirmary());
        flow.then(Stage.LAST_RULES);
        flow.then(Stage.NEXT_ROUND);
        return next;
    }

    private enum Stage implements Step<World> {
        LAST_RULES {
            @Override
            public World run(World world, Flow<World> flow) {
                if (world.hears(Moments.CampEnds.class)) {
                    world.raise(new Moments.CampEnds(world.round()), flow);
                }
                return world;
            }
        },
        NEXT_ROUND {
            @Override
            public World run(World world, Flow<World> flow) {
                flow.then(world.clock().round() < world.scenario().rounds() ? new Council() : Ending.lastRound(world));
                return world;
            }
        }
    }
}
