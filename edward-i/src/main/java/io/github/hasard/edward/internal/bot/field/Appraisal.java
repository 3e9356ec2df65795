package io.github.hasard.edward.internal.bot.field;

import io.github.hasard.edward.internal.rules.field.fighting.CloseCombat;
import io.github.hasard.edward.internal.rules.field.fighting.Shooting;
import io.github.hasard.edward.internal.rules.field.morale.MoraleTest;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Modifiers;

/** What a fight is likely to be worth, in points. It asks the rules for dice and modifiers, and averages the rest. */
final class Appraisal {
    /** The share of a unit's worth that its first, second and last disorder each cost. */
    private static final double[] DISORDER = {0.2, 0.3, 0.6};

    /** How much the rounds after the first count, together. */
    private static final double LATER = 1.3;

    private final Field field;

    Appraisal(Field field) {
        this.field = field;
    }

    static double worth(Body body) {
        return (double) body.figures() * body.type().cost() / body.type().perStand();
    }

    /** What one more disorder would cost a unit that has so much. */
    double disorder(Body body, int has) {
        int toRout = field.get(Figure.ROUT_AT) - has;
        return toRout <= 0 ? 0 : worth(body) * DISORDER[Math.max(0, DISORDER.length - toRout)];
    }

    double volley(Body body, Body target) {
        double hits = hits(Shooting.dice(field, body), Shooting.needs(field, body, target, Modifiers.summed(field)));
        return harm(target, hits, chance(0.5 + 0.27 * (hits - field.get(Figure.HITS_TO_TEST) + 0.4)), 0);
    }

    /** A charge from a square beside the target, and the fight that follows, for the charger. */
    double charge(Body body, int from, Body target, boolean outnumbered) {
        Body charger = body.placed(from, Grid.towards(from, target.at()));
        double shock = 0;
        if (body.type().isMounted() && target.isSchiltron()) {
            shock = disorder(body, body.disorder());
            charger = charger.withDisorder(body.disorder() + 1);
        }
        Body turned = outnumbered ? target : target.placed(target.at(), Grid.towards(target.at(), from));
        return round(charger.marked(Body.CHARGING), target, !outnumbered)
                + LATER * round(charger, turned, !outnumbered)
                - shock;
    }

    /** A charge at the front of a target that may or may not be told to defend. */
    double frontal(Body body, Body target) {
        return guessed(body, field.land().has(target.front()) ? target.front() : body.at(), target, false);
    }

    /** Pikes usually form a schiltron against horse. */
    double guessed(Body body, int from, Body target, boolean outnumbered) {
        double unready = charge(body, from, target, outnumbered);
        return target.isFormed() && body.type().isMounted()
                ? 0.3 * unready + 0.7 * charge(body, from, target.marked(Body.DEFENDING), outnumbered)
                : unready;
    }

    /** One round of close combat, for the first unit. */
    double round(Body body, Body enemy, boolean answered) {
        double scored = blow(body, enemy);
        double taken = answered ? blow(enemy, body) : 0;
        double lead = scored - taken;
        return harm(enemy, scored, chance(answered ? 0.4 + 0.2 * lead : 0.25 * lead), lead)
                - harm(body, taken, answered ? chance(0.4 - 0.2 * lead) : 0, -lead);
    }

    private double blow(Body body, Body target) {
        return hits(
                CloseCombat.dice(field, body, target), CloseCombat.needs(field, body, target, Modifiers.summed(field)));
    }

    private double harm(Body body, double hits, double testing, double worsted) {
        double dead = hits * body.type().cost() / body.type().perStand();
        if (testing == 0) {
            return Math.min(dead, worth(body));
        }
        double needs = MoraleTest.needs(field, body, Modifiers.summed(field))
                + Math.max(0, Math.min(worsted / 2, field.get(Figure.WORST_LOSING)));
        double shaken = chance((needs - 1) / 10) * disorder(body, body.disorder())
                + chance((needs - field.get(Figure.BAD_FAILURE)) / 10) * disorder(body, body.disorder() + 1);
        return Math.min(dead + testing * shaken, 1.1 * worth(body));
    }

    private static double hits(int dice, int needs) {
        return dice * (11 - needs) / 10.0;
    }

    private static double chance(double estimate) {
        return Math.max(0, Math.min(1, estimate));
    }
}
