package io.github.hasard.edward.internal.rules.field.movement;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.FieldEvent.Disordered;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import java.util.ArrayList;

/**
 * Retires, then charges, then moves. Within each the sides take turns, in the order in which they gave their orders.
 *
 * @param first the side with the initiative
 */
public record Movement(Side first) implements Step<Field> {
    /** An order, or a charge that a unit makes without one. */
    private record Deed(Order order, boolean ordered) {}

    @Override
    public Field run(Field before, Flow<Field> flow) {
        java.util.List<Deed> leading = deeds(before, first);
        java.util.List<Deed> following = deeds(before, first.enemy());
        Field field = alternate(before, Order.Retire.class, leading, following, flow);
        field = alternate(field, Order.Charge.class, leading, following, flow);
        return alternate(field, Order.Go.class, leading, following, flow);
    }

    private static java.util.List<Deed> deeds(Field field, Side side) {
        var deeds = new ArrayList<Deed>();
        for (Order order : field.orders(side)) {
            // A position writes its orders before the turn's arrivals, and an ambush may rout a unit that they name.
            boolean moot = !field.bodies().get(order.unit()).isOnField()
                    || (order instanceof Order.Charge charge
                            && !field.bodies().get(charge.target()).isOnField());
            if (!moot) {
                deeds.add(new Deed(order, true));
            }
        }
        for (int i = field.bodies().first(side); i < field.bodies().end(side); i++) {
            Body body = field.body(i);
            Body target = Charges.unbidden(field, body);
            if (target != null && field.host(side).orderOf(body) == null) {
                deeds.add(new Deed(new Order.Charge(body.id(), target.id()), false));
            }
        }
        return deeds;
    }

    private static Field alternate(
            Field before,
            Class<? extends Order> kind,
            java.util.List<Deed> leading,
            java.util.List<Deed> following,
            Flow<Field> flow) {
        Field field = before;
        int mine = next(kind, leading, 0);
        int theirs = next(kind, following, 0);
        while (mine < leading.size() || theirs < following.size()) {
            if (mine < leading.size()) {
                field = carryOut(field, leading.get(mine), flow);
                mine = next(kind, leading, mine + 1);
            }
            if (theirs < following.size()) {
                field = carryOut(field, following.get(theirs), flow);
                theirs = next(kind, following, theirs + 1);
            }
        }
        return field;
    }

    private static int next(Class<? extends Order> kind, java.util.List<Deed> deeds, int from) {
        int index = from;
        while (index < deeds.size() && !kind.isInstance(deeds.get(index).order())) {
            index++;
        }
        return index;
    }

    private static Field carryOut(Field field, Deed deed, Flow<Field> flow) {
        Body body = field.bodies().get(deed.order().unit());
        if (deed.order() instanceof Order.Retire retire) {
            return move(field, body, retire.to(), retire.facing(), true, flow);
        }
        if (deed.order() instanceof Order.Charge charge) {
            return charge(
                    field, body.marked(Body.SET_TO_CHARGE), field.bodies().get(charge.target()), deed.ordered(), flow);
        }
        if (field.bodies().isEngaged(body)) {
            flow.emit(new FieldEvent.OrderLost(body.id(), false));
            return field;
        }
        var move = (Order.Go) deed.order();
        return move(field, body, move.to(), move.facing(), false, flow);
    }

    private static Field move(Field field, Body body, Square goal, Facing facing, boolean retiring, Flow<Field> flow) {
        Reach reach = Reach.of(field, body);
        int to = reach.nearest(Grid.at(goal));
        boolean engaged = field.bodies().isEngaged(body);
        if (engaged && to == body.at()) {
            flow.emit(new FieldEvent.OrderLost(body.id(), false));
            return field;
        }
        flow.emit(new FieldEvent.Moved(body.id(), Grid.square(body.at()), Grid.square(to), facing, retiring));
        Body free = engaged && !body.type().isSkirmisher()
                ? disorder(field, body, Disordered.Cause.BREAKING_OFF, flow)
                : body;
        return field.with(arrive(field, free, reach, to, facing, flow));
    }

    /** Carries out a charge. One that cannot reach its target closes on it instead. */
    public static Field charge(Field field, Body body, Body target, boolean ordered, Flow<Field> flow) {
        if (field.bodies().isEngaged(body)) {
            boolean headOn = field.bodies().holdsEnemyOf(body.side(), body.front()) && Charges.isFit(field, body);
            flow.emit(new FieldEvent.OrderLost(body.id(), headOn));
            return field.with(headOn ? body.marked(Body.CHARGING) : body);
        }
        Reach reach = Reach.charging(field, body);
        boolean may = Charges.isFit(field, body) && (ordered || Charges.isAheadOrLevel(body, target));
        int to = may ? reach.beside(target) : Grid.NOWHERE;
        if (to == Grid.NOWHERE) {
            Reach closing = Reach.of(field, body);
            int near = closing.nearest(target.at());
            flow.emit(new FieldEvent.Charged(body.id(), target.id(), Grid.square(near), body.facing(), false, ordered));
            return field.with(arrive(field, body, closing, near, body.facing(), flow));
        }
        Facing facing = Grid.towards(to, target.at());
        flow.emit(new FieldEvent.Charged(body.id(), target.id(), Grid.square(to), facing, true, ordered));
        Body home = arrive(field, body, reach, to, facing, flow).marked(Body.CHARGING);
        boolean thrownBack = body.type().isMounted() && target.isSchiltron();
        return field.with(thrownBack ? disorder(field, home, Disordered.Cause.SCHILTRON, flow) : home);
    }

    /** Whether entering rough ground disorders a unit. */
    public static boolean mindsRough(Field field, Body body) {
        return body.type().isMounted() || body.type().perStand() >= field.get(Figure.CLOSE_ORDER);
    }

    private static Body arrive(Field field, Body body, Reach reach, int to, Facing facing, Flow<Field> flow) {
        Body moved = body.placed(to, facing).marked(to == body.at() ? 0 : Body.MOVED);
        return reach.isRough(to) && mindsRough(field, body)
                ? disorder(field, moved, Disordered.Cause.ROUGH_GROUND, flow)
                : moved;
    }

    /** Moving never routs a unit. */
    private static Body disorder(Field field, Body body, Disordered.Cause cause, Flow<Field> flow) {
        int disorder = body.disorder() + 1;
        if (disorder >= field.get(Figure.ROUT_AT)) {
            return body;
        }
        flow.emit(new Disordered(body.id(), cause, disorder));
        return body.withDisorder(disorder);
    }
}
