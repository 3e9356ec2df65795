package io.github.hasard.edward.army;

/** What troops are, as far as the cards and the weather care. */
public enum Kind {
    KNIGHTS,
    /** Any mounted troops but knights. */
    HORSE,
    SHIRE_MILITIA,
    /** Foot that shoot. */
    ARCHERS,
    /** Any other foot. */
    FOOT,
    /** Bolt shooters and the like: one stand is a unit. */
    ENGINES
}
