package io.github.hasard.unpourtous.internal.bot;

import static io.github.hasard.unpourtous.internal.bot.Weight.BREAK_OFF;
import static io.github.hasard.unpourtous.internal.bot.Weight.CHARGE;
import static io.github.hasard.unpourtous.internal.bot.Weight.FREE_CHARGE;
import static io.github.hasard.unpourtous.internal.bot.Weight.HOLD_ON;
import static io.github.hasard.unpourtous.internal.bot.Weight.PARRY;

import io.github.hasard.game.ByClass;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Grip;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The heuristic player's choices in a fight. Doing nothing scores 0. */
final class FightHeuristic {
    private static final ByClass<Appraisal, Double> SCORES = ByClass.<Appraisal, Double>none()
            .on(Fencing.Split.class, FightHeuristic::split)
            .on(Fencing.Wield.class, (at, wield) -> wield(at.field, wield))
            .on(Fencing.Improve.class, FightHeuristic::improvement)
            .on(Fencing.Push.class, FightHeuristic::push)
            .on(Fencing.Swap.class, FightHeuristic::swap)
            .on(Fencing.StepAway.class, FightHeuristic::step)
            .on(
                    Fencing.FreeCharge.class,
                    (at, it) -> freeCharge(at, at.field.fighter(it.charger()), at.field.fighter(it.target())));

    /** What it is worth to send a man over an edge. */
    private static final double FALL = 6;

    private FightHeuristic() {}

    static double score(Appraisal at, Fencing move) {
        return SCORES.apply(at, move).getOrElse(1.0);
    }

    private static double wield(Battlefield field, Fencing.Wield wield) {
        Weapon main = field.rules().weapon(wield.main());
        Option<Weapon> off = wield.off().map(field.rules()::weapon);
        return 0.8 * main.bonus()
                + (main.is(Trait.CONCUSSION) ? 0.5 : 0)
                + (off.isDefined() ? 1 : 0)
                + new Grip(main, off, 0).daggerDice(field.rules())
                - (off.exists(weapon -> weapon.is(Trait.PISTOL)) ? 0.1 : 0);
    }

    private static double improvement(Appraisal at, Fencing.Improve improve) {
        Fighter hero = at.actor();
        Fighter foe = at.field.fighter(improve.foe());
        double gain = improve.stroke() == Fencing.Stroke.ATTACK
                ? at.hit(hero.profile().strength(), foe)
                : at.hit(foe.profile().strength(), hero);
        return gain - improve.points() * at.panache(hero);
    }

    private static double push(Appraisal at, Fencing.Push push) {
        Fighter foe = at.field.fighter(push.foe());
        return (at.field.table().isDrop(foe.at(), push.to()) ? FALL : 0)
                + breakOff(at, foe)
                + setUpon(at, foe.withAt(push.to()));
    }

    private static double swap(Appraisal at, Fencing.Swap swap) {
        Fighter winner = at.field.fighter(swap.winner());
        Fighter foe = at.field.fighter(swap.foe());
        return Integer.signum(foe.elevation() - winner.elevation())
                + setUpon(at, foe.withAt(winner.at()))
                - setUpon(at, winner.withAt(foe.at()))
                - 0.5;
    }

    private static double step(Appraisal at, Fencing.StepAway step) {
        Fighter winner = at.field.fighter(step.winner());
        Fighter there = winner.withAt(step.to());
        double best = 0;
        for (Fighter enemy : bystanders(at.field, there)) {
            best = winner.is(Status.CHARGED_FREELY) ? 0 : Math.max(best, freeCharge(at, there, enemy));
        }
        return breakOff(at, winner) + best - 0.01;
    }

    private static double freeCharge(Appraisal at, Fighter charger, Fighter target) {
        return at.weight(FREE_CHARGE) * (at.onset(charger, target, 1) + 0.5 * at.weight(CHARGE));
    }

    /** What the free charges on a man who has been moved would gain his enemies. */
    private static double setUpon(Appraisal at, Fighter moved) {
        double gain = 0;
        for (Fighter charger : bystanders(at.field, moved)) {
            gain += charger.isStanding() && !charger.is(Status.CHARGED_FREELY)
                    ? Math.max(
                            0,
                            at.weight(FREE_CHARGE) * (at.blows(charger, moved, 1) - 0.5 * at.blows(moved, charger, 0)))
                    : 0;
        }
        return gain;
    }

    private static Seq<Fighter> bystanders(Battlefield field, Fighter moved) {
        return field.fighters()
                .filter(other -> field.isWithin(field.figure(Figure.MANOEUVRE) - 1, moved, other)
                        && field.areOpposed(moved, other)
                        && !field.isPinned(other));
    }

    /** What the deciding side gains if a man is parted from his foes. */
    private static double breakOff(Appraisal at, Fighter man) {
        Seq<Fighter> foes = at.field.foes(man);
        double balance = 0;
        for (Fighter foe : foes) {
            balance += at.blows(foe, man, 0) - at.blows(man, foe, 0) / foes.size();
        }
        return foes.isEmpty()
                ? 0
                : at.weight(BREAK_OFF) * (man.side() == at.view.side() ? balance : -balance) - at.weight(HOLD_ON);
    }

    /** What a split is expected to deal and to prevent, if every foe attacks with all that he can. */
    private static double split(Appraisal at, Fencing.Split split) {
        Battlefield field = at.field;
        Fighter actor = at.actor();
        double skill = Worth.chance(actor.profile().fighting());
        int strength = actor.profile().strength()
                + actor.grip().map(grip -> grip.main().bonus()).getOrElse(0);
        double score = 0;
        for (Fencing.Share share : split.shares()) {
            Fighter foe = field.fighter(share.foe());
            double others = 0;
            int rivals = 1;
            for (Fighter friend : at.friends()) {
                if (field.areEngaged(friend, foe)
                        && friend.id().number() != actor.id().number()) {
                    others += Worth.blows(field, friend, foe, 1, 0);
                    rivals += at.wound(friend) >= at.wound(actor) ? 3 : 0;
                }
            }
            double dealt = share.attacks() * skill * Worth.wounding(field, strength, foe);
            score += at.toll(foe, others + dealt) - at.toll(foe, others);
            if (share.parries() > 0) {
                double taken = Worth.blows(field, foe, actor, 1, 0);
                double wounding = Worth.wounding(field, foe.profile().strength(), actor);
                double left = taken;
                for (int die = 0; die < share.parries() && wounding > 0; die++) {
                    // A parry matters only if there is a hit left for it to cancel.
                    double hits = left / wounding;
                    left -= skill * wounding * hits / Math.sqrt(1 + 0.6 * hits * hits);
                    left = Math.max(0, left);
                }
                score += at.weight(PARRY) * (at.toll(actor, taken) - at.toll(actor, left)) / rivals;
            }
        }
        return score;
    }
}
