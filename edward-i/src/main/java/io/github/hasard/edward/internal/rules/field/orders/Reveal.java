package io.github.hasard.edward.internal.rules.field.orders;

import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.internal.rules.field.movement.Movement;
import io.github.hasard.edward.internal.world.field.Bodies;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.effect.Step;
import io.vavr.collection.Seq;

/** Both sides show their orders, and roll for who moves first. */
public record Reveal() implements Step<Field> {
    private static final Die<Integer> D10 = Die.d(10);

    @Override
    public Field run(Field before, Flow<Field> flow) {
        Bodies bodies = before.bodies();
        for (Side side : Side.values()) {
            Seq<Order> orders = before.orders(side);
            flow.emit(new FieldEvent.OrdersRevealed(side, orders));
            for (Order order : orders) {
                int mark = order instanceof Order.Defend
                        ? Body.DEFENDING
                        : order instanceof Order.Recover ? Body.RECOVERING : 0;
                bodies = mark == 0
                        ? bodies
                        : bodies.with(bodies.get(order.unit()).marked(mark));
            }
        }
        flow.then(new Initiative());
        return before.with(bodies).in(Phase.MOVEMENT);
    }

    /** The opponent wins a tie. */
    private record Initiative() implements Rolling<Field, Side> {
        @Override
        public String what(Field field) {
            return "The initiative, Edward's die first";
        }

        @Override
        public Roll<Side> roll(Field field) {
            int lead = bonus(field, Side.EDWARD) - bonus(field, Side.OPPONENT);
            return D10.zip(D10, (edward, opponent) -> edward + lead > opponent ? Side.EDWARD : Side.OPPONENT);
        }

        @Override
        public Field settle(Field field, Throw<Side> thrown, Flow<Field> flow) {
            flow.emit(new FieldEvent.InitiativeWon(
                    thrown.result(),
                    Integer.parseInt(thrown.faces().get(0)) + bonus(field, Side.EDWARD),
                    Integer.parseInt(thrown.faces().get(1)) + bonus(field, Side.OPPONENT)));
            flow.then(new Movement(thrown.result()));
            return field;
        }

        private static int bonus(Field field, Side side) {
            return field.figures().bonus().of(field.commanderInChief(side).quality());
        }
    }
}
