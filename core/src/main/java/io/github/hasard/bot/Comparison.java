package io.github.hasard.bot;

import io.vavr.collection.Seq;

/**
 * What a {@link Arena#compare sequential test} of two bots found. A worthless gain is taken for a worthwhile one about
 * one time in twenty at most, and so is the reverse. A gain between the two may go either way.
 *
 * @param standings of the games that counted. Their intervals make no allowance for stopping early
 * @param pairs how many pairs of games gave the first bot 0, 1/2, 1, 3/2 and 2 points
 * @param evidence the logarithm of the likelihood ratio, for the worthwhile gain against the worthless one
 * @param bound how far from 0 the evidence must be, either way
 */
public record Comparison(Standings standings, Seq<Integer> pairs, double evidence, double bound) {
    /** Whether there was an answer before the games ran out. */
    public boolean isClear() {
        return Math.abs(evidence) >= bound;
    }

    /** Whether the first bot was shown to gain more than the worthless amount. */
    public boolean isStronger() {
        return evidence >= bound;
    }
}
