package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.unpourtous.warband.Weapon;

/**
 * A weapon as a fighter has it now.
 *
 * @param dropped whether it lies at his feet
 * @param misfired whether it misfired this turn and stayed loaded, so that it cannot be shot until the next
 */
public record Gear(Weapon weapon, Load load, boolean dropped, boolean misfired) {
    /** A weapon that has not misfired this turn. */
    public Gear(Weapon weapon, Load load, boolean dropped) {
        this(weapon, load, dropped, false);
    }

    /** A weapon loaded and in hand. */
    public static Gear of(Weapon weapon) {
        return new Gear(weapon, Load.READY, false);
    }

    /** Whether it could be shot or thrown now. */
    public boolean canShoot() {
        return load == Load.READY && !dropped && !misfired && weapon.isMissile();
    }

    /** The same weapon, loaded otherwise. */
    public Gear with(Load other) {
        return new Gear(weapon, other, dropped, misfired);
    }

    /** The same weapon, dropped or picked up. */
    public Gear withDropped(boolean onTheGround) {
        return new Gear(weapon, load, onTheGround, misfired);
    }

    /** The same weapon, just after a misfire or recovered from it. */
    public Gear withMisfired(boolean thisTurn) {
        return new Gear(weapon, load, dropped, thisTurn);
    }
}
