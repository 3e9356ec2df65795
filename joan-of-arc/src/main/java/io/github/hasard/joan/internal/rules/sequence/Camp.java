package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.RoundEvent.CampBegan;
import io.github.hasard.joan.battle.RoundEvent.Forfeited;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.infirmary.Recovery;
import io.github.hasard.joan.internal.rules.movement.Return;
import io.github.hasard.joan.internal.rules.scoring.Ending;
import io.github.hasard.joan.internal.world.Instead;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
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
        for (SpecialRule rule : world.rules()) {
            next = rule.campBegins(next, flow);
        }
        flow.then(Stage.INFIRMARY);
        flow.then(Stage.LAST_RULES);
        flow.then(Stage.NEXT_ROUND);
        return next;
    }

    private enum Stage implements Step<World> {
        INFIRMARY {
            @Override
            public World run(World world, Flow<World> flow) {
                for (Piece piece : world.pieces(it -> it.status() == Status.WAITING)) {
                    flow.then(Return.toRallyPoint(world, piece));
                }
                for (Piece piece : world.pieces(it -> it.status() == Status.DISRUPTED && it.side() != Side.NEUTRAL)) {
                    var usual = new DoomRoll(piece.keeper(), new Recovery(piece.id()));
                    flow.then(Instead.of(world, rule -> rule.recovering(world, piece), usual));
                }
                return world;
            }
        },
        LAST_RULES {
            @Override
            public World run(World world, Flow<World> flow) {
                World next = world;
                for (SpecialRule rule : world.rules()) {
                    next = rule.campEnds(next, flow);
                }
                return next;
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
