package io.github.hasard.edward.internal.bot;

/** Fits the weights of a logistic model to outcomes, by Newton's method. */
final class Regression {
    private static final int ROUNDS = 9;

    private Regression() {}

    /** An outcome from 0 to 1, whose log odds are taken to be an offset plus the weighted sum of some terms. */
    static final class Case {
        private final double offset;
        private final double[] terms;
        private final double outcome;

        Case(double offset, double[] terms, double outcome) {
            this.offset = offset;
            this.terms = terms;
            this.outcome = outcome;
        }

        private double chance(double[] weights) {
            double sum = offset;
            for (int i = 0; i < terms.length; i++) {
                sum += terms[i] * weights[i];
            }
            return Evaluation.logistic(sum);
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
                double chance = each.chance(weights);
                double[] slopes = each.terms;
                for (int i = 0; i < n; i++) {
                    if (slopes[i] != 0) {
                        for (int j = 0; j < n; j++) {
                            system[i][j] += chance * (1 - chance) * slopes[i] * slopes[j];
                        }
                        system[i][n] += (each.outcome - chance) * slopes[i];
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
