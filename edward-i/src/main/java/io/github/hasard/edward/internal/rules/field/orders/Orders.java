package io.github.hasard.edward.internal.rules.field.orders;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.UnitId;
import io.github.hasard.edward.internal.rules.field.fighting.Shooting;
import io.github.hasard.edward.internal.rules.field.movement.Charges;
import io.github.hasard.edward.internal.rules.field.movement.Reach;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Host;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.random.RandomGenerator;

/** What a general can afford, and what each of his units may be told. */
public final class Orders {
    private Orders() {}

    /** What an order to a unit costs its general. */
    public static int cost(Field field, Body body) {
        return field.reaches(field.generalOf(body), body.at()) ? 1 : field.get(Figure.FAR_ORDER);
    }

    /** What each general has left to spend this turn, by his index. */
    public static int[] left(Field field, Side side) {
        int[] left = new int[field.generals().size()];
        for (int i = 0; i < left.length; i++) {
            General general = field.generals().get(i);
            left[i] = general.isOnField() ? field.figures().orders().of(general.quality()) : 0;
        }
        for (List<Order> rest = field.host(side).orders(); !rest.isEmpty(); rest = rest.tail()) {
            Body body = field.bodies().get(rest.head().unit());
            left[body.type().command()] -= cost(field, body);
        }
        return left;
    }

    /** Whether a unit can be given an order now. */
    public static boolean awaits(Field field, Body body, int[] left) {
        return body.isOnField()
                && left[body.type().command()] >= cost(field, body)
                && field.host(body.side()).orderOf(body) == null
                && !Charges.isRushing(field, body);
    }

    /** The units of a side that can be given an order now. */
    public static java.util.List<Body> awaiting(Field field, Side side) {
        int[] left = left(field, side);
        var bodies = new ArrayList<Body>();
        for (int i = field.bodies().first(side); i < field.bodies().end(side); i++) {
            if (awaits(field, field.body(i), left)) {
                bodies.add(field.body(i));
            }
        }
        return bodies;
    }

    /** Whether a unit that goes to a square may do so by retiring. */
    public static boolean isBack(Field field, Body body, int at) {
        return field.depth(body.side(), at) < field.depth(body.side(), body.at());
    }

    /**
     * A unit's useful orders. Each square is listed once, with the facing that the unit has, and by retiring where it
     * can. It may hold its fire for any enemy that a move could bring into range.
     */
    public static Array<Order> menu(Field field, Body body) {
        UnitId id = body.id();
        boolean engaged = field.bodies().isEngaged(body);
        var orders = new ArrayList<Order>(32);
        orders.add(new Order.Defend(id));
        if (body.disorder() > 0 && !engaged) {
            orders.add(new Order.Recover(id));
        }
        for (List<Body> rest = Charges.targets(field, body); !rest.isEmpty(); rest = rest.tail()) {
            orders.add(new Order.Charge(id, rest.head().id()));
        }
        if (body.type().shoots() && !engaged) {
            Side side = body.side().enemy();
            for (int i = field.bodies().first(side); i < field.bodies().end(side); i++) {
                Body enemy = field.body(i);
                int range = Shooting.range(field, body) + enemy.type().speed();
                if (enemy.isOnField() && Shooting.covers(body.at(), body.facing(), range, enemy.at())) {
                    orders.add(new Order.Hold(id, enemy.id()));
                }
            }
        }
        for (int at : Reach.of(field, body).stops()) {
            if (isBack(field, body, at)) {
                orders.add(new Order.Retire(id, Grid.square(at), body.facing()));
            } else if (at != body.at() && !engaged) {
                orders.add(new Order.Go(id, Grid.square(at), body.facing()));
            }
        }
        for (int way = 0; way < 4 && !engaged; way++) {
            if (Grid.FACINGS.get(way) != body.facing()) {
                orders.add(new Order.Go(id, Grid.square(body.at()), Grid.FACINGS.get(way)));
            }
        }
        return Array.ofAll(orders);
    }

    /** A side's field with one more order written. */
    public static Field give(Field field, Order order) {
        Side side = order.unit().side();
        Host host = field.host(side);
        return field.with(side, host.withOrders(host.orders().prepend(order), Host.NOBODY));
    }

    /** A field in which a side that had no orders has some, drawn at random among the legal ones. */
    public static Field imagine(Field before, Side side, RandomGenerator random) {
        Field field = before;
        while (true) {
            var bodies = awaiting(field, side);
            int pick = random.nextInt(bodies.size() + 1);
            if (pick == bodies.size()) {
                return field;
            }
            Array<Order> menu = menu(field, bodies.get(pick));
            // Defend and the charges come first, and are likelier orders than any one move.
            field = give(field, menu.get(random.nextInt(1 + random.nextInt(menu.size()))));
        }
    }
}
