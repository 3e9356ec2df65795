package io.github.hasard.bot;

import io.github.hasard.data.Prose;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * An entrant's strength in Elo points, above the average of its tournament. A lead of 100 expects a score of 64%.
 *
 * @param low the lower end of its 95% interval
 * @param high the upper end
 */
public record Rating(String name, double elo, double low, double high) {
    private static final double Z = 1.959963984540054;
    private static final double ELO = 400 / StrictMath.log(10);
    private static final int MOST_STEPS = 200;

    /**
     * The likeliest ratings under Bradley and Terry's model, in which a draw is half a win. Every two entrants are given
     * one drawn game besides, so that a clean sweep has a finite rating. The intervals come from the likelihood's
     * curvature, which takes no credit for draws or paired seeds, and so errs on the wide side.
     *
     * @param crosstable as {@link Standings#crosstable} gives it
     */
    public static Seq<Rating> fit(Seq<? extends Seq<Standings.Score>> crosstable) {
        int size = crosstable.size();
        double[] strengths = new double[size];
        double[][] covariance = new double[size][size];
        double longest = 1;
        // Newton's method. The curvature is singular along the average, so 1 / size is added to each of its cells.
        for (int step = 0; step < MOST_STEPS && longest > 1e-12; step++) {
            double[] slope = new double[size];
            double[][] curvature = new double[size][size];
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                    Standings.Score met = crosstable.get(i).get(j);
                    double games = i == j ? 0 : 1.0 + met.wins() + met.draws() + met.losses();
                    double expected = score((strengths[i] - strengths[j]) * ELO);
                    slope[i] += i == j ? 0 : met.wins() + (met.draws() + 1) / 2.0 - games * expected;
                    curvature[i][i] += games * expected * (1 - expected);
                    curvature[i][j] += 1.0 / size - games * expected * (1 - expected);
                }
            }
            covariance = inverse(curvature);
            longest = climb(strengths, covariance, slope);
        }
        double[][] found = covariance;
        return Array.tabulate(size, i -> {
            double elo = ELO * strengths[i];
            double doubt = Z * ELO * Math.sqrt(Math.max(0, found[i][i] - 1.0 / size));
            return new Rating(crosstable.get(i).get(i).name(), elo, elo - doubt, elo + doubt);
        });
    }

    @Override
    public String toString() {
        return signed(elo) + " (" + signed(low) + " to " + signed(high) + ")";
    }

    /** The share of the points that a lead expects. */
    static double score(double lead) {
        return 1 / (1 + StrictMath.exp(-lead / ELO));
    }

    private static String signed(double points) {
        return Prose.signed((int) Math.round(points));
    }

    /** Takes Newton's step, cut short so that it cannot overshoot far, and returns its longest part. */
    private static double climb(double[] strengths, double[][] covariance, double[] slope) {
        double[] step = new double[slope.length];
        double longest = 0;
        for (int i = 0; i < step.length; i++) {
            for (int j = 0; j < step.length; j++) {
                step[i] += covariance[i][j] * slope[j];
            }
            longest = Math.max(longest, Math.abs(step[i]));
        }
        for (int i = 0; i < step.length; i++) {
            strengths[i] += step[i] / Math.max(1, longest);
        }
        return longest;
    }

    /** Gauss and Jordan's, in place. A positive definite matrix needs no pivoting. */
    private static double[][] inverse(double[][] matrix) {
        for (int k = 0; k < matrix.length; k++) {
            double pivot = matrix[k][k];
            matrix[k][k] = 1;
            for (int j = 0; j < matrix.length; j++) {
                matrix[k][j] /= pivot;
            }
            for (int i = 0; i < matrix.length; i++) {
                if (i != k) {
                    double factor = matrix[i][k];
                    matrix[i][k] = 0;
                    for (int j = 0; j < matrix.length; j++) {
                        matrix[i][j] -= factor * matrix[k][j];
                    }
                }
            }
        }
        return matrix;
    }
}
