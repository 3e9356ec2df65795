package io.github.hasard.edward.internal.bot.field;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.internal.rules.field.fighting.CloseCombat;
import io.github.hasard.edward.internal.rules.field.setup.Entries;
import io.github.hasard.edward.internal.rules.field.turn.Ending;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;

/** A quick estimate of who will win. Its weights are a logistic fit to 2,000 battles between heuristic players. */
public final class Prospects {
    private Prospects() {}

    /** Edward's chance, with a draw as a half. */
    public static double of(Field field) {
        if (field.phase() == Phase.OVER) {
            return switch (Ending.aftermath(field).verdict()) {
                case VICTORY -> 1;
                case DRAW -> 0.5;
                case DEFEAT -> 0;
            };
        }
        double lead = standing(field, Side.EDWARD) - standing(field, Side.OPPONENT);
        return Math.max(0.01, Math.min(0.99, 1 / (1 + Math.exp(-lead))));
    }

    /** A side's size and stock, less its losses and its units' troubles. */
    private static double standing(Field field, Side side) {
        double full = Math.max(1, field.fullCost(side));
        double toBreak = 100 * field.lostCost(side) / full / field.get(Figure.BREAK_PERCENT);
        double standing = 5.4 * Math.log(full)
                - (1.5 + 6.8 * toBreak) * toBreak
                + 0.05 * Math.min(field.supply(side), 12)
                + 0.26 * Math.min(field.blessings(side), 6);
        var appraisal = new Appraisal(field);
        for (int i = field.bodies().first(side); i < field.bodies().end(side); i++) {
            Body body = field.body(i);
            if (!body.is(Body.GONE)) {
                standing += 0.17 * field.heroes(body) + points(field, appraisal, body) / full;
            }
        }
        return standing;
    }

    private static double points(Field field, Appraisal appraisal, Body body) {
        double worth = Appraisal.worth(body);
        double points = -10 * (body.stands() * body.type().cost() - worth)
                - worth
                        * (5.3 * body.disorder() / field.get(Figure.ROUT_AT)
                                + (body.isWeary() ? 3.9 : 0)
                                + (body.isWaiting() && Entries.due(field, body) > field.turn() ? 2.6 : 0));
        Body foe = CloseCombat.target(field, body);
        if (foe == null) {
            return points;
        }
        Body answered = CloseCombat.target(field, foe);
        return points + 3.9 * appraisal.round(body, foe, answered != null && answered.index() == body.index());
    }
}
