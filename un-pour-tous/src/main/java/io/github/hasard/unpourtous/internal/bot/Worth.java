package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Trait;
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

    /** The wounds that a fighter can expect to deal with all his dice, and some extra ones. */
    static double blows(Battlefield field, Fighter striker, Fighter foe, int foeCount, int extra) {
        if (!striker.isStanding()) {
            return 0;
        }
        int light = 0;
        int bonus = -1;
        for (int i = 0; i < striker.gear().size(); i++) {
            Gear gear = striker.gear().get(i);
            if (gear.weapon().is(Trait.HAND_TO_HAND) && !gear.dropped()) {
                light += gear.weapon().is(Trait.TWO_HANDED) ? 0 : 1;
                bonus = Math.max(bonus, gear.weapon().bonus());
            }
        }
        int dice = striker.profile().attacks()
                + extra
                + striker.flourishes()
                + (light > 1 ? 1 : 0)
                + (striker.is(Status.FLANKING) || striker.is(Status.RUSHING) ? 1 : 0)
                + (striker.elevation() > foe.elevation() ? 1 : 0)
                + striker.gets(Moment.FACING_EACH_FOE) * foeCount;
        int strength = striker.profile().strength() + (light > 1 ? 0 : bonus);
        return dice * chance(striker.profile().fighting()) * wounding(field, strength, foe);
    }

    /** The wounds that it takes to fell a fighter, his Faith counted. */
    static double staying(Fighter fighter) {
        return Math.max(1, fighter.wounds() + 0.5 * fighter.faith());
    }

    static double chance(int need) {
        return Math.max(0, Math.min(6, 7 - need)) / 6.0;
    }
}
