package io.github.hasard.unpourtous.internal.bot;

import static io.github.hasard.unpourtous.internal.bot.Weight.CLOSING;
import static io.github.hasard.unpourtous.internal.bot.Weight.COMMITTED;
import static io.github.hasard.unpourtous.internal.bot.Weight.DUSK;
import static io.github.hasard.unpourtous.internal.bot.Weight.IMPATIENCE;
import static io.github.hasard.unpourtous.internal.bot.Weight.LATE;
import static io.github.hasard.unpourtous.internal.bot.Weight.OUTGUNNED;
import static io.github.hasard.unpourtous.internal.bot.Weight.PATIENCE;
import static io.github.hasard.unpourtous.internal.bot.Weight.RESCUE;
import static io.github.hasard.unpourtous.internal.bot.Weight.STANDING_OFF;

import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.table.Inches;
import io.vavr.collection.Seq;

/**
 * How a whole side goes at the enemy in one turn.
 *
 * @param haste what an inch towards him is worth
 * @param wariness the share of the usual care that each man takes of himself
 * @param standOff how near it is worth coming, between centres
 */
record Approach(double haste, double wariness, int standOff) {
    static Approach of(Appraisal at, boolean fighting) {
        Battlefield field = at.field;
        int own = reach(at.friends());
        int other = reach(at.enemies());
        double untilDusk = field.figure(Figure.TURN_LIMIT) - at.weight(DUSK) - field.turn();
        double overdue = own > other ? -untilDusk : Math.max(field.turn() - at.weight(LATE), -untilDusk);
        double impatience = at.weight(IMPATIENCE) * Math.max(0, overdue);
        if (fighting) {
            return new Approach(at.weight(RESCUE) + impatience, at.weight(COMMITTED), 0);
        } else if (untilDusk > 0 && field.turn() <= at.weight(PATIENCE)) {
            return new Approach(0, 1, 0);
        } else if (untilDusk > 0 && own > other) {
            return new Approach(at.weight(STANDING_OFF), 1, own);
        }
        return other > own
                ? new Approach(at.weight(OUTGUNNED) + impatience, at.weight(COMMITTED), 0)
                : new Approach(at.weight(CLOSING) + impatience, 1, 0);
    }

    boolean isWaiting() {
        return haste == 0;
    }

    /** The longest range at which some of a side can shoot again and again from beyond a charge, or 0. */
    private static int reach(Fighter[] side) {
        int longest = 0;
        for (Fighter fighter : side) {
            Seq<Gear> gear = fighter.gear();
            for (int i = 0; i < gear.size(); i++) {
                int range = Inches.of(gear.get(i).weapon().range());
                longest = range > longest && range > fighter.pace() ? range : longest;
            }
        }
        return longest;
    }
}
