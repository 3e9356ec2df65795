package io.github.hasard.bot;

import io.vavr.collection.Array;

/**
 * Wald's sequential probability ratio test, on pairs of games. A pair gives the first bot 0, 1/2, 1, 3/2 or 2 points, with
 * unknown chances. So the test is the generalised one: each hypothesis takes the likeliest five chances that give its score.
 */
final class Sprt {
    /** Of either error. */
    private static final double RISK = 0.05;

    static final double BOUND = StrictMath.log((1 - RISK) / RISK);

    private static final int WIDEST_GAIN = 1000;
    private static final int HALVINGS = 32;

    private final double lowScore;
    private final double highScore;
    private final int[] pairs = new int[5];
    private double evidence;

    Sprt(double worthless, double worthwhile) {
        if (!(-WIDEST_GAIN <= worthless && worthless < worthwhile && worthwhile <= WIDEST_GAIN)) {
            throw new IllegalArgumentException("A comparison needs two gains from " + -WIDEST_GAIN + " to "
                    + WIDEST_GAIN + " Elo, the smaller first, not " + worthless + " and " + worthwhile + ".");
        }
        lowScore = Rating.score(worthless);
        highScore = Rating.score(worthwhile);
    }

    /** Counts a pair, by the first bot's points in it. */
    void add(double points) {
        pairs[(int) (2 * points)]++;
        evidence = misfit(lowScore) - misfit(highScore);
    }

    /** The logarithm of the likelihood ratio. */
    double evidence() {
        return evidence;
    }

    boolean isOpen() {
        return Math.abs(evidence) < BOUND;
    }

    Comparison of(Standings standings) {
        return new Comparison(standings, Array.ofAll(pairs), evidence, BOUND);
    }

    /**
     * How much log-likelihood is lost by holding the mean score to this. By Lagrange duality it is the greatest value of
     * the sum, over the pairs, of log(1 + tilt (x - score)), for any tilt that leaves no term negative for x from 0 to 1.
     */
    private double misfit(double score) {
        double low = -1 / (1 - score);
        double high = 1 / score;
        for (int i = 0; i < HALVINGS; i++) {
            double tilt = (low + high) / 2;
            double slope = 0;
            for (int half = 0; half < pairs.length; half++) {
                double gap = half / 4.0 - score;
                slope += pairs[half] * gap / (1 + tilt * gap);
            }
            low = slope > 0 ? tilt : low;
            high = slope > 0 ? high : tilt;
        }
        double lost = 0;
        for (int half = 0; half < pairs.length; half++) {
            lost += pairs[half] * StrictMath.log1p((low + high) / 2 * (half / 4.0 - score));
        }
        return lost;
    }
}
