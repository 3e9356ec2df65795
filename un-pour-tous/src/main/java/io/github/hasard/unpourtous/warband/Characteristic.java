package io.github.hasard.unpourtous.warband;

import java.util.Locale;

/** The figures of a profile. */
public enum Characteristic {
    /** Inches moved in a turn. */
    MOVE("Move"),
    /** The roll needed to hit with a missile; 7 means that he cannot shoot. */
    SHOOTING("Shooting"),
    /** The roll needed to attack or to parry. */
    FIGHTING("Fighting"),
    /** How hard he hits. */
    STRENGTH("Strength"),
    /** How hard he is to wound. */
    GRIT("Grit"),
    /** The dice that he has in a fight. */
    ATTACKS("Attacks"),
    /** The wounds that put him out of action. */
    WOUNDS("Wounds"),
    /** Added to 2D6 in a test of nerve. */
    PLUCK("Pluck"),
    /** A Hero's points for heroic actions and for improving rolls. */
    PANACHE("Panache"),
    /** A Hero's points for escaping wounds. */
    FAITH("Faith");

    private final String title;

    Characteristic(String title) {
        this.title = title;
    }

    /** Its name in print. */
    public String title() {
        return title;
    }

    /** Its name in files and moves. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether it is a roll to reach, so that lower is better. */
    public boolean isTarget() {
        return this == SHOOTING || this == FIGHTING;
    }

    /** The least that it can be. */
    public int least() {
        return this == PANACHE || this == FAITH ? 0 : isTarget() ? 2 : 1;
    }

    /** The most that it can be. */
    public int most() {
        return isTarget() ? 7 : this == MOVE ? 24 : 10;
    }
}
