package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.unpourtous.warband.Weapon;

/**
 * A weapon as a fighter has it now.
 *
 * @param dropped whether it lies at his feet
 */
public record Gear(Weapon weapon, Load load, boolean dropped) {
    /** A weapon loaded and in hand. */
    public static Gear of(Weapon weapon) {
        return new Gear(weapon, Load.READY, false);
    }

    /** Whether it could be shot or thrown now. */
    public boolean canShoot() {
        return load == Load.READY && !dropped && weapon.isMissile();
    }

    /** The same weapon, loaded otherwise. */
    public Gear with(Load other) {
        return new Gear(weapon, other, dropped);
    }

    /** The same weapon, dropped or picked up. */
    public Gear withDropped(boolean onTheGround) {
        return new Gear(weapon, load, onTheGround);
    }
}
