package io.github.hasard.edward.internal.bot;

import java.util.function.Function;

/** Fits the weights of a logistic model to outcomes, by Newton's method. */
final class Regression {
    private static final int ROUNDS = 12;

    private Regression() {}

    /** What a model makes of one case: the log of the odds, and its slope along each weight. */
    record Guess(double logOdds, double[] slopes) {}

    /** A case, with an outcome from 0 to 1. */
    record Case(Function<double[], Guess> model, double outcome) {
        static Case linear(double[] terms, double outcome) {
            return new Case(
                    weights -> {
                        double sum = 0;
                        for (int i = 0; i < terms.length; i++) {
                            sum += terms[i] * weights[i];
                        }
                        return new Guess(sum, terms);
                    },
                    outcome);
        }
    }

    /** The likeliest weights, given that each was expected to lie within about its {@code doubt} of its {@code prior}. */
    static double[] fit(Iterable<Case> cases, double[] prior, double[] doubt) {
        int n = prior.length;
        double[] weights = prior.clone();
        for (int round = 0; round < ROUNDS; round++) {
            double[][] system = new double[n][n + 1];
            for (int i = 0; i < n; i++) {
                system[i][i] = 1 / (doubt[i] * doubt[i]);
                system[i][n] = (prior[i] - weights[i]) * system[i][i];
            }
            for (Case each : cases) {
                Guess guess = each.model().apply(weights);
                double chance = Evaluation.logistic(guess.logOdds());
                double[] slopes = guess.slopes();
                for (int i = 0; i < n; i++) {
                    if (slopes[i] != 0) {
                        for (int j = 0; j < n; j++) {
                            system[i][j] += chance * (1 - chance) * slopes[i] * slopes[j];
                        }
                        system[i][n] += (each.outcome() - chance) * slopes[i];
                    }
                }
            }
            eliminate(system);
            for (int i = 0; i < n; i++) {
                weights[i] += system[i][n] / system[i][i] * (round < 2 ? 0.5 : 1);
            }
        }
        return weights;
    }

    /** The matrix is positive definite, so no pivot need be sought. */
    private static void eliminate(double[][] system) {
        for (int pivot = 0; pivot < system.length; pivot++) {
            for (int row = 0; row < system.length; row++) {
                double factor = row == pivot ? 0 : system[row][pivot] / system[pivot][pivot];
                for (int column = pivot; column <= system.length; column++) {
                    system[row][column] -= factor * system[pivot][column];
                }
            }
        }
    }
}
