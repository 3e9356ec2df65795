package io.github.hasard.features;

/** Hears what one row holds. A survey notes the columns that it needs, and an observation fills them. */
interface Cells {
    /** Adds an amount to a column. */
    void add(Family family, String key, double amount);

    /** Whether it is worth telling of an amount of 0. */
    boolean hearsZeros();

    /** Sets a column of words. */
    void word(Family family, String key, String word);

    /** Counts some things that have no room. */
    void unknown(int count);
}
