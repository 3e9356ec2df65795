package io.github.hasard.unpourtous.skirmish;

/** What ends a duel. */
public enum Terms {
    /** The first wound. */
    FIRST_BLOOD,
    /** One of the two being put out of action. */
    DEATH;

    /** The terms in print: "to first blood". */
    public String title() {
        return this == DEATH ? "to the death" : "to first blood";
    }
}
