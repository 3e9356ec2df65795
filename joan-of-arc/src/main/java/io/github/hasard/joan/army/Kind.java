package io.github.hasard.joan.army;

/** What sort of unit a card describes. */
public enum Kind {
    /** Can be commanded. */
    TROOP,
    /** Has a name, and may have levels. */
    CHARACTER,
    /** Neither a troop nor a character for commands, rewards or scoring. */
    CIVILIAN
}
