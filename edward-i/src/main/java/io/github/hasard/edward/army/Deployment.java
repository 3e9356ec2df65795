package io.github.hasard.edward.army;

/** How a command comes to the battle. */
public enum Deployment {
    /** With the rest of the army. */
    USUAL,
    /** In the middle of the table. */
    MID_TABLE,
    /** Off the table, until it rolls to come on. */
    RESERVE,
    /** On its {@link Command#arrivalTurn() arrival turn}, where a stand marks the baseline from the start. */
    MARKED_ENTRY,
    /**
     * At the baseline: on its {@link Command#arrivalTurn() arrival turn} or, if it has none, when it is
     * {@link Command#waitsToBePicked() picked}.
     */
    COLUMN
}
