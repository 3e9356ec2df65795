package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.ScenarioMove;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * After an order, each other player in turn may react: an opponent with one Interruption, and anyone with what the
 * scenario allows at any time.
 *
 * @param place how many places after the active player the seat now asked sits
 */
public record Reactions(Seat active, int place, boolean interruptible) implements TurnDecision {

    static Reactions after(Seat active) {
        return new Reactions(active, 1, true);
    }

    /** A chance for everyone to do what they may do at any time. */
    public static Reactions ofAll(World world) {
        return new Reactions(world.turnOrder().head(), 0, false);
    }

    @Override
    public World run(World world, Flow<World> flow) {
        return place < world.scenario().seats().size() ? TurnDecision.super.run(world, flow) : world;
    }

    @Override
    public Seat seat(World world) {
        Array<Seat> order = world.scenario().turnOrder();
        return order.get((order.indexOf(active) + place) % order.size());
    }

    @Override
    public String prompt(World world) {
        return "React, or pass";
    }

    @Override
    public Seq<Move> moves(World world) {
        Seat seat = seat(world);
        var menu = new Menu();
        if (interruptible && Side.of(seat) != Side.of(active)) {
            Orders.offer(world, seat, Order.INTERRUPTION, menu);
        }
        TurnDecision.offerAnyTime(world, seat, menu);
        return menu.orPass();
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        if (move instanceof ScenarioMove) {
            World next = TurnDecision.playSpecial(world, seat(world), move, flow);
            flow.then(this);
            return next;
        }
        World next = move instanceof GiveOrder order ? Orders.give(world, seat(world), order, flow) : world;
        flow.then(new Reactions(active, place + 1, interruptible));
        return next;
    }
}
