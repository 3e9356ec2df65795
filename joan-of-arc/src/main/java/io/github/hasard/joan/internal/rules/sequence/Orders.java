package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.RoundEvent.OrderGiven;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;

/** Putting orders on areas. */
public final class Orders {

    private Orders() {}

    /** Whether an area holds a unit that obeys a player. */
    public static boolean commands(World world, Seat seat, Area area) {
        for (Piece piece : world.at(area)) {
            if (piece.obeys(seat)) {
                return true;
            }
        }
        return false;
    }

    /** Adds each area that an order could go on, if the player has one. */
    static void offer(World world, Seat seat, Order order, Menu<Move> menu) {
        if (world.stock(seat, order.resource()) == 0) {
            return;
        }
        for (Area area : world.areasObeying(seat)) {
            if ((order != Order.CHARGE || (world.mayHoldCharger(area) && activatesAny(world, seat, order, area)))
                    && !isBlocked(world, seat, order, area)) {
                menu.add(world.scenario().ground().order(order, area));
            }
        }
    }

    static boolean isBlocked(World world, Seat seat, Order order, Area area) {
        return (order == Order.ACTIVATION || order == Order.CHARGE)
                && world.clock().holdsOrder(area, seat);
    }

    static World give(World world, Seat seat, GiveOrder order, Flow<World> flow) {
        return carryOut(world.plus(seat, -1, order.order().resource()), seat, order, flow);
    }

    /** Puts an order on an area without spending one. The enemy's powers may answer it before any unit acts. */
    public static World carryOut(World world, Seat seat, GiveOrder order, Flow<World> flow) {
        var given = new OrderGiven(seat, order.order(), order.area());
        flow.emit(given);
        World next = world.with(world.clock().with(given));
        next.raise(new Moments.Ordered(seat, order.order(), order.area()), flow);
        flow.then(new Activate(given));
        return next;
    }

    /** Lets a unit act under the order that is being carried out. */
    static World activate(World world, Actor actor, Flow<World> flow) {
        World next = world.withActors(Lists.append(world.actors(), actor));
        next.raise(new Moments.Activated(actor.unit()), flow);
        return next;
    }

    static boolean activatesAny(World world, Seat seat, Order order, Area area) {
        for (Piece piece : world.at(area)) {
            if (activates(world, seat, order, piece)) {
                return true;
            }
        }
        return false;
    }

    private static boolean activates(World world, Seat seat, Order order, Piece piece) {
        return piece.obeys(seat) && (order != Order.CHARGE || Skills.has(world, piece, Skill.CHARGE));
    }

    private record Activate(OrderGiven given) implements Step<World> {

        @Override
        public World run(World world, Flow<World> flow) {
            Actor.Gait gait = given.order() == Order.CHARGE ? Actor.Gait.CHARGING : Actor.Gait.FREE;
            World next = world.actors().isEmpty() ? world : world.withActors(List.empty());
            for (Piece piece : world.at(given.area())) {
                if (activates(world, given.seat(), given.order(), piece)) {
                    next = activate(next, Actor.of(piece.id(), gait, false), flow);
                }
            }
            flow.then(new Activation(given.seat()));
            return next;
        }
    }
}
