package io.github.hasard.unpourtous.swordplay;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.vavr.collection.Seq;

/**
 * The answer to "how should I split my dice?". Both split at once, so no one split need be best: the answer is a
 * mixture, which secures the value whatever the foe does, even if he knows it.
 *
 * @param own the adviser's splits, from the most attacks to the fewest
 * @param foe his foe's
 * @param payoffs what he can expect, by his split and then his foe's
 * @param mix how often to play each of his own
 * @param foeMix the foe's best mixture, which holds him to the value
 * @param value what he can expect when both play best
 */
public record Advice(
        Seq<Stance> own,
        Seq<Stance> foe,
        Seq<Seq<Fraction>> payoffs,
        Seq<Fraction> mix,
        Seq<Fraction> foeMix,
        Fraction value) {
    /** The splits to play, with their chances: sample it to choose one. */
    public Distribution<Stance> strategy() {
        return Distribution.weighted(own.zip(mix).filter(share -> share._2.signum() > 0));
    }
}
