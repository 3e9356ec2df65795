package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.control.Option;

/**
 * What a fighter holds for one fight.
 *
 * @param off the weapon in his other hand, which has one of his dice
 * @param pickedUp how many of the two he has just snatched from the ground
 */
public record Grip(Weapon main, Option<Weapon> off, int pickedUp) {
    /** How many weapons he holds: 1 or 2. */
    public int weapons() {
        return off.isDefined() ? 2 : 1;
    }

    /** The dice that his dagger gives beyond that for two weapons: 1 beside a rapier or a cutlass, if the rules say so. */
    public int daggerDice(Rulebook rules) {
        return rules.follows(Ruling.DAGGER_ADDS_A_DIE) && off.exists(other -> pairs(main, other) || pairs(other, main))
                ? 1
                : 0;
    }

    private static boolean pairs(Weapon sword, Weapon dagger) {
        return dagger.is(Trait.DAGGER) && (sword.is(Trait.RAPIER) || sword.is(Trait.CUTLASS));
    }

    /** Whether his other hand fires a pistol. */
    public boolean firesPistol() {
        return off.isDefined() && off.get().is(Trait.PISTOL);
    }

    @Override
    public String toString() {
        return main.name() + off.map(weapon -> " and " + weapon.name()).getOrElse("");
    }
}
