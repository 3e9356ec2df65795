package io.github.hasard.dice;

import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * An upper estimate of what an expression's exact odds take, made without working them out.
 *
 * @param outcomes how many totals there can be
 * @param bits the length of the denominator
 * @param work the steps taken so far, each about a nanosecond
 * @param held the bytes of every distribution made so far, as if none were freed
 */
record Cost(double outcomes, double bits, double work, double held) {
    static final Cost NONE = new Cost(1, 0, 0, 0);

    static final int MAX_OUTCOMES = 100_000;
    private static final double MAX_WORK = 2e9;
    private static final double MAX_HELD = 96e6;

    /** The longest weights, in bits, that multiply another for about the cost of a sum. */
    private static final double SHORT = 34;

    /** So many dice of one kind. */
    record Alike(Cost each, int dice) {}

    /** The cost of listing equally likely faces, with enough to spare for rerolling and counting them. */
    static Cost ofDie(int faces) {
        return new Cost(faces, Math.log(faces) / Math.log(2), 1000.0 * faces, 300.0 * faces);
    }

    /**
     * The cost of a {@link Ranked} walk through so many values, whose worths lie within a span. It takes a step for each
     * value, each way to have dice left, each total of the dice placed and each way to place more.
     */
    static Cost ofRanked(List<Alike> groups, double values, double span, Ranks ascending) {
        // By the number of dice placed: the ways to have the others left, and those times the ways to go on.
        double[] lefts = {1};
        double[] splits = {1};
        Cost dice = NONE;
        double rows = 0;
        for (Alike group : groups) {
            int n = group.dice();
            lefts = spread(lefts, n, placed -> 1);
            splits = spread(splits, n, placed -> n - placed + 1);
            double own = n * group.each().bits;
            rows += (n + 1.0) * (n + 1) * (300 + 4 * product(own, group.each().bits));
            dice = dice.besides(group.each()).withBits(dice.bits + own);
        }
        Ranks ranks = Ranked.asWalked(ascending, lefts.length - 1);
        double multisets = 1;
        double totals = 1;
        double states = 0;
        double work = rows;
        for (int placed = 0; placed < lefts.length; placed++) {
            int kept = ranks.keptAmong(placed);
            multisets *= kept > ranks.keptAmong(placed - 1) ? (values - 1 + kept) / kept : 1;
            totals = Math.min(Math.rint(multisets), (span - 1) * kept + 1);
            // Totals grow as the walk goes on, so on average there are at most half as many.
            double cells = (totals + 1) / 2;
            double multiplying = dice.bits < Long.SIZE - 1 ? 0 : product(dice.bits / 2, dice.bits / 2) + sum(dice.bits);
            states += lefts[placed] * (cells * (60 + dice.bits / 8) + 50);
            work += splits[placed] * ((cells + 1) * (100 + multiplying) + 20.0 * groups.size()) + 500 * lefts[placed];
        }
        return new Cost(totals, dice.bits, dice.work + values * work, dice.held + (values + 4) * states).published();
    }

    /** Multiplies a polynomial by one of degree {@code n}. */
    private static double[] spread(double[] before, int n, IntToDoubleFunction coefficient) {
        double[] after = new double[before.length + n];
        for (int i = 0; i < before.length; i++) {
            for (int j = 0; j <= n; j++) {
                after[i + j] += before[i] * coefficient.applyAsDouble(j);
            }
        }
        return after;
    }

    boolean isAffordable() {
        return work <= MAX_WORK && held <= MAX_HELD;
    }

    Cost withBits(double longer) {
        return new Cost(outcomes, longer, work, held);
    }

    Cost withOutcomes(double known) {
        return new Cost(known, bits, work, held);
    }

    /** This and the work of another, whose totals are not combined with these. */
    Cost besides(Cost other) {
        return new Cost(outcomes, bits, work + other.work, held + other.held);
    }

    /** The cost of one more throw of an {@link Exploding} die, which pairs so many faces and totals. */
    Cost exploded(Cost die, double pairs) {
        double longer = bits + die.bits;
        double ways = pairs + die.outcomes;
        return new Cost(outcomes, longer, work + ways * (200 + product(bits, die.bits)), held + ways * 80).published();
    }

    /** The cost of {@link Row#power} or {@link Row#highest}, for this die of {@code span} values and so many edges. */
    Cost totalled(double span, double edges, int thrown, int kept) {
        double totals = (span - 1) * kept + 1;
        double all = bits * thrown;
        double step = sum(all) * Math.max(1, bits / SHORT);
        double more = 2 * product(all, all);
        if (kept == thrown) {
            more += totals * Math.min(2 * span, thrown * edges) * step;
        } else if (kept > 0) {
            double windows = kept == 1 ? 0 : span * totals * kept / 4 * edges * step;
            more += windows
                    + span * (2 * product(all, all) + kept * (5 * step + product(Math.min(thrown, kept * 17.0), all)));
        }
        return new Cost(totals, all, work + more, held).published();
    }

    /** The cost of a roll of at most the other's cost for each total of this, giving at most {@code span} totals. */
    Cost then(Cost each, double span) {
        double pairs = outcomes * each.outcomes;
        double both = bits + each.bits;
        double merging = pairs * (60 + product(both / 2, both / 2) + sum(both)) + outcomes * both * both / 8;
        return new Cost(Math.min(pairs, span), both, work + outcomes * each.work + merging, held + outcomes * each.held)
                .published();
    }

    /** As {@link #with}, for totals that are fractions whose terms have so many bits. */
    Cost inFractions(Cost other, double span, double length) {
        Cost whole = with(other, span);
        double reducing = outcomes * other.outcomes * (200 + 10 * length + length * length / 4);
        double sorting = whole.outcomes * 40 * product(length, length);
        return whole.besides(new Cost(0, 0, reducing + sorting, whole.outcomes * (150 + length / 4)));
    }

    /** The cost of combining every total of this with every total of the other, into at most {@code span} totals. */
    Cost with(Cost other, double span) {
        double pairs = outcomes * other.outcomes;
        double both = bits + other.bits;
        double pairing = pairs * (60 + product(bits, other.bits) + sum(both));
        return new Cost(Math.min(pairs, span), both, work + other.work + pairing, held + other.held).published();
    }

    /** Adds the cost of sorting, reducing and holding the totals. */
    Cost published() {
        double reducing = bits * bits / 8;
        return new Cost(
                outcomes, bits, work + reducing + outcomes * (500 + 2 * sum(bits)), held + outcomes * (250 + bits / 4));
    }

    private static double sum(double bits) {
        return 30 + bits / 12;
    }

    private static double product(double bits, double otherBits) {
        return 30 + (bits / 32 + 1) * (otherBits / 32 + 1);
    }
}
