package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleMove.Share;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * With four players, a side shares out its orders one at a time, and each of its players gets at least one.
 *
 * @param served those who have one so far
 */
record Sharing(Seat chooser, Purse orders, List<Seat> served) implements Decide<World, Share> {

    @Override
    public Seat seat(World world) {
        return chooser;
    }

    @Override
    public String prompt(World world) {
        return "Share out the side's orders";
    }

    @Override
    public Description question(World world) {
        return Decisions.SHARE_ORDERS.describe(orders);
    }

    @Override
    public Seq<Share> moves(World world) {
        Array<Seat> allies = world.scenario().seatsOf(Side.of(chooser));
        Array<Seat> takers = orders.orders() == 1 && served.size() == 1 ? allies.removeAll(served) : allies;
        return Array.of(Order.values())
                .find(order -> orders.get(order.resource()) > 0)
                .map(order -> takers.map(seat -> new Share(order, seat)))
                .getOrElse(Array.empty());
    }

    @Override
    public World decided(World world, Share share, Flow<World> flow) {

        Resource order = share.order().resource();
        flow.then(new Sharing(
                chooser, orders.plus(-1, order), served.contains(share.to()) ? served : served.prepend(share.to())));
        return Stock.gain(world, share.to(), Purse.of(1, order), flow);
    }
}
