package io.github.hasard.unpourtous.rules;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * The rolls that a hit needs to wound.
 *
 * @param lowest the difference of Grit less Strength that the first row is for; any lower uses that row too
 * @param rows the rolls for each difference from the lowest up
 */
public record WoundChart(int lowest, Seq<Seq<Integer>> rows) {
    /** The D6 rolls that must all be made, in order: one, or a 6 and then another. Empty if the hit cannot wound. */
    public Seq<Integer> rolls(int strength, int grit) {
        int row = Math.max(0, grit - strength - lowest);
        return row < rows.size() ? rows.get(row) : Array.empty();
    }
}
