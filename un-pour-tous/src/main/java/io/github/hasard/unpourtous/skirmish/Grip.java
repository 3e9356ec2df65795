package io.github.hasard.unpourtous.skirmish;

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

    /** Whether his other hand fires a pistol. */
    public boolean firesPistol() {
        return off.isDefined() && off.get().is(Trait.PISTOL);
    }

    @Override
    public String toString() {
        return main.name() + off.map(weapon -> " and " + weapon.name()).getOrElse("");
    }
}
