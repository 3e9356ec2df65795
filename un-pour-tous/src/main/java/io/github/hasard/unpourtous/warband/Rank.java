package io.github.hasard.unpourtous.warband;

/** A fighter's standing in his warband. */
public enum Rank {
    /** He has Panache and Faith, learns skills and rolls on the full injury table. */
    HERO,
    /** He follows, and may one day become a Hero. */
    HENCHMAN,
    /** He fights as a Hero for as long as his retainer is paid, and learns nothing. */
    HIRED_SWORD
}
