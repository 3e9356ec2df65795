package io.github.hasard.edward.internal.rules.field.turn;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.internal.rules.field.fighting.CloseCombat;
import io.github.hasard.edward.internal.rules.field.fighting.Shooting;
import io.github.hasard.edward.internal.rules.field.orders.GiveOrders;
import io.github.hasard.edward.internal.rules.field.orders.Orders;
import io.github.hasard.edward.internal.rules.field.orders.Reveal;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * A turn from its orders to its end.
 *
 * @param asking the sides that have yet to write their orders: both, unless a position has done it for one
 */
public record Fighting(Seq<Side> asking) implements Step<Field> {
    static final Fighting USUAL = new Fighting(List.of(Side.values()));

    @Override
    public Field run(Field field, Flow<Field> flow) {
        for (Side side : asking) {
            if (!Orders.awaiting(field, side).isEmpty()) {
                flow.then(new GiveOrders(side));
            }
        }
        flow.then(new Reveal());
        flow.then(new Shooting());
        flow.then(new CloseCombat());
        flow.then(new Recovery());
        flow.then(new MiddleGround());
        flow.then(new Ending());
        return field.in(Phase.ORDERS);
    }

    /** Units that were told to recover do so, and an enemy who stands on a camp sacks it. */
    private record Recovery() implements Step<Field> {
        @Override
        public Field run(Field before, Flow<Field> flow) {
            Field field = before.with(before.bodies().each(body -> recovered(before, body, flow)));
            for (Side side : Side.values()) {
                int camp = field.host(side).camp();
                Body raider = field.bodies().on(camp);
                if (raider != null && raider.side() != side) {
                    int points = field.get(Figure.CAMP_COST);
                    flow.emit(new FieldEvent.CampSacked(raider.id(), Grid.square(camp), points));
                    field = field.with(side, field.host(side).sacked(points));
                }
            }
            return field;
        }

        private static Body recovered(Field field, Body body, Flow<Field> flow) {
            Body rested = body.is(Body.FOR_THE_TURN) ? body.cleared(Body.FOR_THE_TURN) : body;
            if (!body.is(Body.RECOVERING)
                    || body.disorder() == 0
                    || field.bodies().isEngaged(body)) {
                return rested;
            }
            flow.emit(new FieldEvent.Recovered(body.id(), body.disorder() - 1));
            return rested.withDisorder(body.disorder() - 1);
        }
    }
}
