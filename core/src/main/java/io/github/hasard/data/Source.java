package io.github.hasard.data;

/** Where a rule or a figure comes from. */
public enum Source {
    /** Legible in the book. */
    PRINTED,
    /** From the base game or the rest of the article, through a public secondary source. */
    BASE,
    /** Our reading of an unreadable or ambiguous passage, or a base rule that we could not confirm. */
    RULING,
    /** Invented so that the game plays. */
    HOUSE,
    /** Changed or added by a user's file. */
    USER
}
