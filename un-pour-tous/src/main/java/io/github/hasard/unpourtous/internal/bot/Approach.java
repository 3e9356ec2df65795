package io.github.hasard.unpourtous.internal.bot;

import static io.github.hasard.unpourtous.internal.bot.Weight.CLOSING;
import static io.github.hasard.unpourtous.internal.bot.Weight.COMMITTED;
import static io.github.hasard.unpourtous.internal.bot.Weight.IMPATIENCE;
import static io.github.hasard.unpourtous.internal.bot.Weight.OUTGUNNED;
import static io.github.hasard.unpourtous.internal.bot.Weight.RESCUE;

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
    /** For so many turns a side would rather that the enemy came on. */
    private static final int PATIENCE = 3;

    /** The turns before nightfall in which nobody waits, and even a side with the longer guns goes in. */
    private static final int DUSK = 14;

    /** After this turn a side without the longer guns grows impatient, so that no game is left to the night. */
    private static final int LATE = 8;

    static Approach of(Appraisal at, boolean fighting) {
        Battlefield field = at.field;
        int own = reach(at.friends());
        int other = reach(at.enemies());
        int untilDusk = field.figure(Figure.TURN_LIMIT) - DUSK - field.turn();
        int overdue = own > other ? -untilDusk : Math.max(field.turn() - LATE, -untilDusk);
        double impatience = at.weight(IMPATIENCE) * Math.max(0, overdue);
        if (fighting) {
            return new Approach(at.weight(RESCUE) + impatience, at.weight(COMMITTED), 0);
        } else if (untilDusk > 0 && field.turn() <= PATIENCE) {
            return new Approach(0, 1, 0);
        } else if (untilDusk > 0 && own > other) {
            return new Approach(at.weight(CLOSING), 1, own);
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
