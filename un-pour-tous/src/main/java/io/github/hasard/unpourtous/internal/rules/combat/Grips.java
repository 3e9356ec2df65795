package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Grip;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/** The ways in which a fighter can hold his weapons, less those that another is as good as in every respect. */
public final class Grips {
    private Grips() {}

    public static Seq<Grip> of(Battlefield field, Fighter fighter) {
        Rulebook rules = field.rules();
        var all = new ArrayList<Grip>();
        Seq<Gear> gear = fighter.gear();
        for (int i = 0; i < gear.size() && fighter.isAwake(); i++) {
            Gear main = gear.get(i);
            if (!leadsWith(field, fighter, main.weapon())) {
                continue;
            }
            int pickedUp = main.dropped() ? 1 : 0;
            offer(rules, all, new Grip(main.weapon(), Option.none(), pickedUp));
            for (int j = 0; j < gear.size(); j++) {
                Gear off = gear.get(j);
                if (j != i && goesWith(field, fighter, main.weapon(), off)) {
                    offer(
                            rules,
                            all,
                            new Grip(main.weapon(), Option.some(off.weapon()), pickedUp + (off.dropped() ? 1 : 0)));
                }
            }
        }
        if (all.isEmpty() || fighter.duel().isEmpty()) {
            offer(rules, all, new Grip(rules.fists(), Option.none(), 0));
        }
        return Array.ofAll(all);
    }

    private static boolean leadsWith(Battlefield field, Fighter fighter, Weapon weapon) {
        return weapon.is(Trait.HAND_TO_HAND)
                && (fighter.duel().isEmpty() || weapon.is(Trait.RAPIER))
                && !(Skills.actAt(field, fighter, Moment.TAKING_UP_ARMS) && weapon.is(Trait.TWO_HANDED));
    }

    private static boolean goesWith(Battlefield field, Fighter fighter, Weapon main, Gear off) {
        Weapon weapon = off.weapon();
        if (main.is(Trait.TWO_HANDED)
                || weapon.is(Trait.TWO_HANDED)
                || Skills.actAt(field, fighter, Moment.TAKING_UP_ARMS)) {
            return false;
        } else if (fighter.duel().isDefined()) {
            return weapon.is(Trait.DAGGER);
        } else if (weapon.is(Trait.PISTOL)) {
            return main.is(Trait.RAPIER) && off.canShoot() && fighter.isStanding();
        }
        return weapon.is(Trait.HAND_TO_HAND);
    }

    private static void offer(Rulebook rules, List<Grip> kept, Grip grip) {
        for (Grip other : kept) {
            if (isAsGood(rules, other, grip)) {
                return;
            }
        }
        kept.removeIf(other -> isAsGood(rules, grip, other));
        kept.add(grip);
    }

    private static int dice(Rulebook rules, Grip grip) {
        return grip.weapons() + grip.daggerDice(rules) - grip.pickedUp();
    }

    private static boolean isAsGood(Rulebook rules, Grip one, Grip other) {
        Weapon oneOff = one.off().getOrElse(one.main());
        Weapon otherOff = other.off().getOrElse(other.main());
        return dice(rules, one) >= dice(rules, other)
                && one.pickedUp() >= other.pickedUp()
                && one.firesPistol() == other.firesPistol()
                && isAsGood(one.main(), other.main())
                && (isAsGood(oneOff, otherOff) || (other.off().isEmpty() && !one.firesPistol()));
    }

    private static boolean isAsGood(Weapon one, Weapon other) {
        return one.bonus() >= other.bonus()
                && (!one.is(Trait.PISTOL) || one.strength() >= other.strength())
                && (one.is(Trait.CONCUSSION) || !other.is(Trait.CONCUSSION));
    }
}
