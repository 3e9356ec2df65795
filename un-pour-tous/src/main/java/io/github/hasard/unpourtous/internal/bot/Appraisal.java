package io.github.hasard.unpourtous.internal.bot;

import static io.github.hasard.unpourtous.internal.bot.Weight.ANSWER;
import static io.github.hasard.unpourtous.internal.bot.Weight.BUSY_ANSWER;
import static io.github.hasard.unpourtous.internal.bot.Weight.CAUTION;
import static io.github.hasard.unpourtous.internal.bot.Weight.HEAD;
import static io.github.hasard.unpourtous.internal.bot.Weight.LEADER;
import static io.github.hasard.unpourtous.internal.bot.Weight.ONSET;
import static io.github.hasard.unpourtous.internal.bot.Weight.PANACHE;
import static io.github.hasard.unpourtous.internal.bot.Weight.RESERVE;

import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Side;
import org.jspecify.annotations.Nullable;

/** What wounds, blows and shots are worth to one side, in one decision. */
final class Appraisal {
    final SkirmishView view;
    final Battlefield field;

    private final double[] weights;

    /** By side and number, worked out when first wanted. */
    private final double[][] wounds = new double[2][];

    private @Nullable Footing footing;

    Appraisal(SkirmishView view, double[] weights) {
        this.view = view;
        this.field = view.field();
        this.weights = weights;
        wounds[0] = new double[field.strength(Side.FIRST) + 1];
        wounds[1] = new double[field.strength(Side.SECOND) + 1];
    }

    double weight(Weight weight) {
        return weights[weight.ordinal()];
    }

    Fighter actor() {
        return view.actor().get();
    }

    /** The ground, as the man who is moving finds it. */
    Footing footing() {
        if (footing == null) {
            footing = new Footing(this, actor());
        }
        return footing;
    }

    /** What one wound on a fighter matters. */
    double wound(Fighter victim) {
        double[] known = wounds[victim.side().ordinal()];
        int number = victim.id().number();
        if (known[number] == 0 && victim.isInPlay()) {
            double worth = Worth.of(victim) + weight(HEAD) + (victim.member().leads() ? weight(LEADER) : 0);
            known[number] = worth / Worth.staying(victim) * (victim.side() == view.side() ? weight(CAUTION) : 1);
        }
        return known[number];
    }

    /** What so many wounds on average matter, when those beyond his last are wasted. */
    double toll(Fighter victim, double expected) {
        return wound(victim) * expected / (1 + 0.45 * expected / Worth.staying(victim));
    }

    /** What one fighter's blows would take from another, if he had no other foe. */
    double blows(Fighter striker, Fighter foe, int extra) {
        return toll(foe, Worth.blows(field, striker, foe, 1, extra));
    }

    /** What a hit of some strength would take from a fighter. */
    double hit(int strength, Fighter victim) {
        return Worth.wounding(field, strength, victim) * wound(victim);
    }

    /** What it costs a Hero to spend a point of Panache. A leader's last may save the game. */
    double panache(Fighter hero) {
        return weight(PANACHE) + (hero.member().leads() ? weight(RESERVE) / Math.max(1, hero.panache()) : 0);
    }

    /** What one round of the fight would gain, if a fighter joined it against a foe with some extra dice. */
    double onset(Fighter charger, Fighter target, int extra) {
        double already = 0;
        double tempting = 0;
        int foes = 0;
        for (int i = 0; i < field.fighters().size(); i++) {
            Fighter friend = field.fighters().get(i);
            if (field.areEngaged(friend, target) && !friend.id().equals(charger.id())) {
                already += Worth.blows(field, friend, target, 1, 0);
                tempting = Math.max(tempting, blows(target, friend, 0));
                foes++;
            }
        }
        double dealt = Worth.blows(field, charger, target, 1, foes > 0 ? 1 : extra);
        double taken = toll(charger, Worth.blows(field, target, charger, foes + 1, 0));
        return weight(ONSET) * (toll(target, already + dealt) - toll(target, already))
                - (foes == 0 ? weight(ANSWER) * taken : weight(BUSY_ANSWER) * Math.max(0, taken - tempting));
    }
}
