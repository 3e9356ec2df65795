package io.github.hasard.features;

import io.github.hasard.scene.Figures;

/** Hears what one row holds. A survey notes the columns that it needs, and an observation fills them. */
interface Cells {
    /** Adds an amount to a column. */
    void add(Family family, String key, double amount);

    default void add(Usual column, double amount) {
        add(column.family, column.key, amount);
    }

    default void word(Usual column, String word) {
        word(column.family, column.key, word);
    }

    /** Adds each figure, and each maximum. */
    default void figures(Figures figures) {
        figures.keys().forEachWithIndex((key, i) -> {
            add(Family.FIGURE, key, figures.value(i));
            figures.maximum(i).forEach(most -> add(Family.MOST, key, most));
        });
    }

    /** Sets a column of words. */
    void word(Family family, String key, String word);

    /** Counts some things that have no room. */
    void unknown(int count);
}
