package io.github.hasard.unpourtous.bots;

import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Profile;
import io.vavr.collection.Seq;

/** Rough values of fighters and positions. They guide bots, and no rule depends on them. */
public final class Worth {
    private static final double DECISIVE_LEAD = 0.35;

    private Worth() {}

    /** A result, from 0 for a loss to 1 for a win. */
    public static double of(Result result, Seat seat) {
        return result.winners().isEmpty() ? 0.5 : result.isWonBy(seat) ? 1 : 0;
    }

    /** What a fighter is worth as he is, a plain guard being about 10. */
    static double of(Fighter fighter) {
        if (!fighter.isInPlay() || fighter.is(Status.LEAVING)) {
            return 0;
        }
        Profile profile = fighter.profile();
        double blade = (profile.attacks() + 0.5) * (7 - profile.fighting()) * profile.strength() / 3;
        double staying = fighter.wounds() + 0.4 * fighter.faith() + 0.3 * (profile.grit() - 3);
        double worth = 4 + (2 + blade) * (0.4 + 0.6 * staying) + 1.2 * fighter.panache() + fighter.flourishes();
        return worth * (!fighter.isAwake() ? 0.5 : fighter.is(Status.LYING) ? 0.85 : 1);
    }

    /** How well a side stands: its lead in worth, with a little for each man in a fight and each gun loaded. */
    public static double prospects(Battlefield field, int side) {
        double lead = 0;
        double all = 0;
        for (int i = 0; i < field.fighters().size(); i++) {
            Fighter fighter = field.fighters().get(i);
            double worth = of(fighter);
            if (fighter.isAwake()) {
                worth += (field.isEngaged(fighter) ? 1.5 : 0)
                        + (fighter.is(Status.FLANKING) ? 1 : 0)
                        + (fighter.gear().exists(Gear::canShoot) ? 0.3 : 0);
            }
            lead += fighter.side() == side ? worth : -worth;
            all += worth;
        }
        double scaled = all == 0 ? 0 : 2 * lead / (all * DECISIVE_LEAD);
        return 0.5 + scaled / (2 * StrictMath.sqrt(1 + scaled * scaled));
    }

    /** The chance that a hit wounds, saves aside. */
    static double wounding(Battlefield field, int strength, Fighter target) {
        Seq<Integer> rolls =
                field.rules().woundChart().rolls(strength, target.profile().grit() + target.gets(Moment.BEING_HIT));
        return rolls.isEmpty() ? 0 : rolls.foldLeft(1.0, (chance, roll) -> chance * chance(roll));
    }

    /** What one wound takes from a fighter's worth. */
    static double ofAWound(Fighter fighter) {
        return of(fighter) / Math.max(1, fighter.wounds() + 0.5 * fighter.faith());
    }

    static double chance(int need) {
        return Math.max(0, Math.min(6, 7 - need)) / 6.0;
    }
}
