package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.game.ByClass;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Grip;
import io.github.hasard.unpourtous.skirmish.Hand;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.control.Option;

/** The heuristic player's choices in a fight. Doing nothing scores 0. */
final class FightHeuristic {
    private static final ByClass<SkirmishView, Double> SCORES = ByClass.<SkirmishView, Double>none()
            .on(
                    Fencing.Split.class,
                    (view, split) -> split(view.field(), view.actor().get(), split))
            .on(Fencing.Wield.class, (view, wield) -> wield(view.field(), wield))
            .on(Fencing.Improve.class, (view, improve) -> 1.5 - improve.points())
            .on(Fencing.Push.class, (view, push) -> push(view.field(), push))
            .on(Fencing.Swap.class, (view, swap) -> swap(view.field(), swap))
            .on(Fencing.StepAway.class, (view, step) -> outnumbered(view.field(), step.winner()));

    private FightHeuristic() {}

    static double score(SkirmishView view, Fencing move) {
        return SCORES.apply(view, move).getOrElse(1.0);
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

    private static double push(Battlefield field, Fencing.Push push) {
        Fighter foe = field.fighter(push.foe());
        return field.table().isDrop(foe.at(), push.to())
                ? 3
                : meetsFriend(field, foe, push.to()) ? 2 : outnumbered(field, push.winner());
    }

    private static double swap(Battlefield field, Fencing.Swap swap) {
        return field.fighter(swap.foe()).elevation()
                        > field.fighter(swap.winner()).elevation()
                ? 1
                : -1;
    }

    private static double outnumbered(Battlefield field, FighterId winner) {
        return field.foes(field.fighter(winner)).size() > 1 ? 0.5 : -1;
    }

    private static boolean meetsFriend(Battlefield field, Fighter foe, Point spot) {
        Fighter pushed = foe.withAt(spot);
        return field.inPlay(foe.side().enemy())
                .exists(friend ->
                        field.holdsGround(friend) && field.gap(friend, pushed) < field.figure(Figure.MANOEUVRE));
    }

    /** What a split is expected to deal and to prevent, if every foe attacks with all that he can. */
    private static double split(Battlefield field, Fighter actor, Fencing.Split split) {
        double skill = Worth.chance(actor.profile().fighting());
        double score = 0;
        for (Fencing.Share share : split.shares()) {
            Fighter foe = field.fighter(share.foe());
            double blow = Worth.wounding(field, actor.profile().strength(), foe) * Worth.ofAWound(foe);
            double danger = Worth.wounding(field, foe.profile().strength(), actor) * Worth.ofAWound(actor);
            int against = foe.grip()
                            .map(grip -> Hand.of(field, foe, grip).mostAttacks())
                            .getOrElse(0)
                    / field.foes(foe).size();
            for (int die = 0; die < share.attacks(); die++) {
                score += skill * blow * (1 - 0.1 * die);
            }
            double needed = 1 - StrictMath.pow(1 - Worth.chance(foe.profile().fighting()), against);
            for (int die = 0; die < share.parries(); die++) {
                score += skill * danger * needed / (1 + die);
            }
        }
        return score;
    }
}
