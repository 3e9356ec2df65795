package io.github.hasard.edward.army;

/** Where a late unit comes onto the table. */
public enum Entry {
    /** Anywhere on its own baseline. */
    BASELINE,
    /** Anywhere on its own side's edges, the flanks included. */
    BASELINE_OR_FLANKS,
    /** At a point that its owner has noted in secret. */
    SECRET
}
