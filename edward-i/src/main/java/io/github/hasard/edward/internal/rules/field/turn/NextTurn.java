package io.github.hasard.edward.internal.rules.field.turn;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.internal.rules.field.setup.Arrivals;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.Host;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.vavr.collection.List;

/** A turn begins: the priests pray, and whoever is due comes on. */
public record NextTurn() implements Step<Field> {
    @Override
    public Field run(Field before, Flow<Field> flow) {
        Field field = before.at(before.turn() + 1, Phase.ARRIVALS);
        flow.emit(new FieldEvent.TurnBegan(field.turn(), field.loss(Side.EDWARD), field.loss(Side.OPPONENT)));
        for (Side side : Side.values()) {
            Host host = field.host(side);
            int gained = blessings(field, field.battle().army(side));
            if (gained > 0) {
                flow.emit(new FieldEvent.Blessed(side, host.blessings() + gained));
            }
            field = field.with(
                    side,
                    host.withStock(host.supply(), host.blessings() + gained).withOrders(List.empty(), Host.NOBODY));
        }
        flow.then(new Arrivals(Side.OPPONENT));
        flow.then(new Arrivals(Side.EDWARD));
        flow.then(Fighting.USUAL);
        return field;
    }

    private static int blessings(Field field, Army army) {
        int turn = field.turn();
        boolean prayers = (turn - 1) % field.get(Figure.BLESS_EVERY) == 0 && turn <= field.get(Figure.LAST_BLESSING);
        return prayers && turn >= army.priestsArrivalTurn() ? army.priests() : 0;
    }
}
