package io.github.hasard.edward.internal.rules.field.turn;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;

/** An army that hangs back loses heart: whoever holds the middle rows at the end of a turn adds to his enemy's loss. */
record MiddleGround() implements Step<Field> {
    @Override
    public Field run(Field field, Flow<Field> flow) {
        int edwards = presence(field, Side.EDWARD);
        int opponents = presence(field, Side.OPPONENT);
        Side holder = edwards > opponents ? Side.EDWARD : Side.OPPONENT;
        int points = field.fullCost(holder.enemy()) * field.get(Figure.MIDDLE_PERCENT) / 100;
        boolean held = edwards != opponents
                && Math.max(edwards, opponents) >= field.get(Figure.MIDDLE_ODDS) * Math.min(edwards, opponents);
        if (!held || points == 0 || field.turn() < field.get(Figure.MIDDLE_FROM_TURN)) {
            return field;
        }
        flow.emit(new FieldEvent.MiddleHeld(holder, points));
        return field.with(holder.enemy(), field.host(holder.enemy()).forfeiting(points));
    }

    /** The cost of a side's stands in the middle rows, or beyond them. */
    private static int presence(Field field, Side side) {
        int cost = 0;
        for (int i = field.bodies().first(side); i < field.bodies().end(side); i++) {
            Body body = field.body(i);
            cost += body.isOnField() && field.depth(side, body.at()) >= field.middleDepth()
                    ? body.stands() * body.type().cost()
                    : 0;
        }
        return cost;
    }
}
