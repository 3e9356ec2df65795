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
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What wounds, blows and shots are worth to one side, in one decision. */
final class Appraisal {
    private static final Fighter[] UNSORTED = {};

    final SkirmishView view;
    final Battlefield field;

    private final double[] weights;

    /** By side and number, worked out when first wanted. */
    private final double[] wounds;

    /** Those in play: the side's own, and the enemy's. */
    private Fighter[] friends = UNSORTED;

    private Fighter[] enemies = UNSORTED;

    private @Nullable Footing footing;

    Appraisal(SkirmishView view, double[] weights) {
        this.view = view;
        this.field = view.field();
        this.weights = weights;
        this.wounds = new double[2 * field.fighters().size() + 2];
    }

    double weight(Weight weight) {
        return weights[weight.ordinal()];
    }

    Fighter actor() {
        return view.actor().get();
    }

    Fighter[] friends() {
        sort();
        return friends;
    }

    Fighter[] enemies() {
        sort();
        return enemies;
    }

    /** As {@link Battlefield#nearestEnemy}, for one of the side's own men, but quick to ask about many. */
    @Nullable
    Fighter nearestEnemy(Fighter man) {
        Fighter nearest = null;
        long least = Long.MAX_VALUE;
        Point from = man.at();
        for (Fighter enemy : enemies()) {
            long square = from.squareTo(enemy.at());
            if (square < least && field.areOpposed(man, enemy)) {
                least = square;
                nearest = enemy;
            }
        }
        return nearest;
    }

    /** Likewise as {@link Battlefield#isPinned}, for an enemy. */
    boolean isPinned(Fighter enemy) {
        int touching = field.table().scale().base() + Battlefield.TOUCH;
        for (Fighter friend : friends()) {
            if (friend.at().isWithin(touching, enemy.at()) && friend.isAwake() && field.areEngaged(friend, enemy)) {
                return true;
            }
        }
        return false;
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
        int index = 2 * victim.id().number() + victim.side().ordinal();
        if (wounds[index] == 0 && victim.isInPlay()) {
            double worth = Worth.of(victim) + weight(HEAD) + (victim.member().leads() ? weight(LEADER) : 0);
            wounds[index] = worth / Worth.staying(victim) * (victim.side() == view.side() ? weight(CAUTION) : 1);
        }
        return wounds[index];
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
        for (Fighter friend : friends()) {
            if (field.areEngaged(friend, target)
                    && friend.id().number() != charger.id().number()) {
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

    private void sort() {
        if (friends.length + enemies.length > 0) {
            return;
        }
        Array<Fighter> all = field.fighters();
        var own = new Fighter[all.size()];
        var others = new Fighter[all.size()];
        int owned = 0;
        int opposed = 0;
        Side side = view.side();
        for (int i = 0; i < own.length; i++) {
            Fighter fighter = all.get(i);
            if (fighter.isInPlay() && fighter.side() == side) {
                own[owned++] = fighter;
            } else if (fighter.isInPlay()) {
                others[opposed++] = fighter;
            }
        }
        friends = Arrays.copyOf(own, owned);
        enemies = Arrays.copyOf(others, opposed);
    }
}
