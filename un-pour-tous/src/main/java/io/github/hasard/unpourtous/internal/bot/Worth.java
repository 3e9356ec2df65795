package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Profile;
import io.vavr.collection.Seq;

/** Rough values of fighters and blows. They guide bots, and no rule depends on them. */
public final class Worth {
    private Worth() {}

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

    /** The chance that a hit wounds, saves aside. */
    static double wounding(Battlefield field, int strength, Fighter target) {
        Seq<Integer> rolls =
                field.rules().woundChart().rolls(strength, target.profile().grit() + target.gets(Moment.BEING_HIT));
        return rolls.isEmpty() ? 0 : chance(rolls.head()) * (rolls.size() > 1 ? chance(rolls.last()) : 1);
    }

    /** What one wound takes from a fighter's worth. */
    static double ofAWound(Fighter fighter) {
        return of(fighter) / Math.max(1, fighter.wounds() + 0.5 * fighter.faith());
    }

    static double chance(int need) {
        return Math.max(0, Math.min(6, 7 - need)) / 6.0;
    }
}
