package io.github.hasard.edward.internal.bot.field;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.internal.rules.field.turn.Ending;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;

/** A quick estimate of who will win. */
public final class Prospects {
    private Prospects() {}

    /** Edward's chance, with a draw as a half. It compares what each army can still lose before it breaks. */
    public static double of(Field field) {
        if (field.phase() == Phase.OVER) {
            return switch (Ending.aftermath(field).verdict()) {
                case VICTORY -> 1;
                case DRAW -> 0.5;
                case DEFEAT -> 0;
            };
        }
        double lead = 2.5 * Math.log(margin(field, Side.EDWARD) / margin(field, Side.OPPONENT))
                + 3 * Math.log((field.fullCost(Side.EDWARD) + 1.0) / (field.fullCost(Side.OPPONENT) + 1.0));
        return Math.max(0.01, Math.min(0.99, 1 / (1 + Math.exp(-lead))));
    }

    private static double margin(Field field, Side side) {
        double margin = field.fullCost(side) * (field.get(Figure.BREAK_PERCENT) + 10) / 100.0 - field.lostCost(side);
        for (int i = field.bodies().first(side); i < field.bodies().end(side); i++) {
            Body body = field.body(i);
            if (!body.is(Body.GONE)) {
                double dented = body.stands() * body.type().cost() - Appraisal.worth(body);
                margin -= dented + Appraisal.worth(body) * 0.6 * body.disorder() / field.get(Figure.ROUT_AT);
            }
        }
        return Math.max(1, margin);
    }
}
