package io.github.hasard.edward.internal.bot.field;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.FieldMove;
import io.github.hasard.edward.field.FieldView;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.internal.rules.field.orders.Orders;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Move;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A sensible player for either side. It weighs every order for every unit by the fights that it would bring about or
 * avoid, and spends each general's orders on the best. It never looks at the other side's secrets, or at the dice.
 */
public final class Tactician implements Bot<FieldView> {
    /** A turn's orders, which follow from the public field alone. */
    private record Plan(Field field, Side side, List<Order> orders) {}

    /** The last plan, kept only to save working it out again for each of its orders. */
    private volatile @Nullable Plan last;

    private final ToDoubleFunction<Weight> weights;

    public Tactician() {
        this(Weight::usual);
    }

    /** One with other weights, for fitting them. */
    public Tactician(ToDoubleFunction<Weight> weights) {
        this.weights = weights;
    }

    @Override
    public Move choose(FieldView view, Seq<Move> moves, RandomGenerator random) {
        Field field = (Field) view.field().get();
        Side side = Side.of(view.seat());
        if (field.phase() != Phase.ORDERS) {
            return Marshal.choose(field, side, moves, weights, random);
        }
        int[] left = Orders.left(field, side);
        int selected = field.host(side).selected();
        Seq<Order> wanted = plan(field.hiding(side), side)
                .filter(order -> Orders.awaits(field, field.bodies().get(order.unit()), left));
        return wanted.find(order -> field.bodies().get(order.unit()).index() == selected)
                .orElse(wanted.headOption())
                .<Move>map(order -> order)
                .getOrElse(FieldMove.Done::new);
    }

    private List<Order> plan(Field field, Side side) {
        Plan plan = last;
        if (plan == null || plan.side() != side || !plan.field().equals(field)) {
            plan = new Plan(field, side, orders(field, side));
            last = plan;
        }
        return plan.orders();
    }

    /** Takes the order that gains most for its cost, again and again, until none helps or can be paid for. */
    private List<Order> orders(Field field, Side side) {
        var appraisal = new Appraisal(field);
        var temper = new Temper(weights, field, side);
        Body[] enemies = field.bodies().of(side.enemy()).filter(Body::isOnField).toJavaArray(Body[]::new);
        var outlooks = new ArrayList<Outlook>();
        Orders.awaiting(field, side)
                .forEach(body -> outlooks.add(new Outlook(field, appraisal, temper, body, enemies)));
        int[] left = Orders.left(field, side);
        boolean[] claimed = new boolean[Grid.size(field.rows())];
        List<Order> orders = List.empty();
        while (true) {
            outlooks.removeIf(outlook -> left[outlook.body().type().command()] < Orders.cost(field, outlook.body()));
            Outlook.Choice best = null;
            double most = 0;
            for (Outlook outlook : outlooks) {
                Outlook.Choice choice = outlook.best(claimed);
                double gain = choice == null ? 0 : choice.gain() / Orders.cost(field, outlook.body());
                if (gain > most) {
                    best = choice;
                    most = gain;
                }
            }
            if (best == null) {
                return orders.reverse();
            }
            Body body = field.bodies().get(best.order().unit());
            outlooks.removeIf(outlook -> outlook.body().index() == body.index());
            left[body.type().command()] -= Orders.cost(field, body);
            claimed[best.square()] = best.square() != Grid.NOWHERE;
            if (best.order() instanceof Order.Charge charge) {
                claimed[field.bodies().get(charge.target()).at()] = true;
            }
            orders = orders.prepend(best.order());
        }
    }
}
