package io.github.hasard.edward.army;

/** Armour and mount, by its code in Medieval Warfare. */
public enum Protection {
    /** Fully mailed cavalry. */
    FMC,
    /** Heavy cavalry. */
    HC,
    /** Skirmish cavalry. */
    SC,
    /** Fully mailed infantry. */
    FMI,
    /** Heavy infantry. */
    HI,
    /** Lightly armoured infantry. */
    LAI,
    /** Unarmoured infantry. */
    UI,
    /** Skirmish infantry. */
    SI;

    /** Whether it is cavalry. */
    public boolean isMounted() {
        return this == FMC || this == HC || this == SC;
    }
}
