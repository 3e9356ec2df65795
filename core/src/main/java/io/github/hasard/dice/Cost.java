package io.github.hasard.dice;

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
    static final double MAX_WORK = 2e9;
    static final double MAX_HELD = 96e6;

    /** The cost of {@link Row#power} or {@link Row#highest}, for a die of {@code span} values and so many edges. */
    static Cost ofTotal(int faces, double span, int edges, double bitsEach, int thrown, int kept) {
        double outcomes = (span - 1) * kept + 1;
        double bits = bitsEach * thrown;
        double work = 1000.0 * faces + 2 * product(bits, bits);
        if (kept == thrown) {
            work += outcomes * Math.min(2 * span, (double) thrown * edges) * sum(bits);
        } else if (kept > 0) {
            double windows = kept == 1 ? 0 : span * outcomes * kept / 4 * edges * sum(bits);
            work += windows
                    + span
                            * (2 * product(bits, bits)
                                    + kept * (5 * sum(bits) + product(Math.min(thrown, kept * 17.0), bits)));
        }
        return new Cost(outcomes, bits, work, 300.0 * faces).published();
    }

    /** The cost of combining every total of this with every total of the other, into at most {@code span} totals. */
    Cost with(Cost other, double span) {
        double pairs = outcomes * other.outcomes;
        double both = bits + other.bits;
        double pairing = pairs * (60 + product(bits, other.bits) + sum(both));
        return new Cost(Math.min(pairs, span), both, work + other.work + pairing, held + other.held).published();
    }

    /** Adds the cost of sorting, reducing and holding the totals. */
    private Cost published() {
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
