package io.github.hasard.unpourtous.swordplay;

/** What a fighter wants from an exchange. Each is his gain less his foe's, so what one wins the other loses. */
public enum Goal {
    /** The chance of winning the fight, less the chance of losing it. */
    WIN,
    /** The wounds that he can expect to deal, less those that he can expect to take. */
    WOUND,
    /** The chance of leaving his foe out of action or senseless, less the chance of being left so. */
    FELL
}
