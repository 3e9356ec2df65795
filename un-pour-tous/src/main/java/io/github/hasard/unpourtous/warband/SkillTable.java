package io.github.hasard.unpourtous.warband;

/** The four tables that Heroes learn skills from. */
public enum SkillTable {
    /** Getting about. */
    MOVING,
    /** Swordplay. */
    FENCING,
    /** Shooting. */
    FIRING,
    /** Nerve, wit and reputation. */
    GENERAL
}
