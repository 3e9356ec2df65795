package io.github.hasard.unpourtous.internal.bot;

/** Moves one layer's weights down their slopes, by Kingma and Ba's method. */
final class Adam {
    private static final double MOMENTUM = 0.9;
    private static final double SMOOTHING = 0.999;

    private final Layer layer;
    private final Layer means;
    private final Layer squares;
    private int steps;

    Adam(Layer layer) {
        this.layer = layer;
        this.means = Gradient.blank(layer);
        this.squares = Gradient.blank(layer);
    }

    void step(Layer slopes, double rate) {
        steps++;
        double corrected =
                rate * Math.sqrt(1 - StrictMath.pow(SMOOTHING, steps)) / (1 - StrictMath.pow(MOMENTUM, steps));
        for (int i = 0; i < layer.weights.length; i++) {
            for (int j = 0; j < layer.width(); j++) {
                // The small constant keeps the averages of an idle weight from sinking to where floats are slow.
                double slope = slopes.weights[i][j] + 1e-12;
                means.weights[i][j] = (float) (MOMENTUM * means.weights[i][j] + (1 - MOMENTUM) * slope);
                squares.weights[i][j] = (float) (SMOOTHING * squares.weights[i][j] + (1 - SMOOTHING) * slope * slope);
                layer.weights[i][j] -=
                        (float) (corrected * means.weights[i][j] / (Math.sqrt(squares.weights[i][j]) + 1e-6));
            }
        }
    }
}
