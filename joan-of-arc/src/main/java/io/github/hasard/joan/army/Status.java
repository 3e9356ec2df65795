package io.github.hasard.joan.army;

/** Where a unit is in its life. Only a unit that is {@link #STANDING} acts, blocks or takes up room. */
public enum Status {
    /** Not yet brought into the battle. */
    RESERVE,
    /** On the board. */
    STANDING,
    /** In the infirmary or, at Chinon, lying where it fell. */
    DISRUPTED,
    /** In the infirmary's waiting section: it returns in the next Camp phase without a roll. */
    WAITING,
    DESTROYED,
    /** Concealed near the area where it hid. */
    HIDDEN,
    /** Held by the enemy. */
    CAPTIVE;

    /** Whether it is in either section of the infirmary. */
    public boolean isDisrupted() {
        return this == DISRUPTED || this == WAITING;
    }
}
