package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.unpourtous.table.Side;
import java.util.Arrays;

/** How some errors of a {@link Network} change with each of its weights, by back-propagation. */
final class Gradient {
    private final Network network;

    /** In the shape of the network. */
    final Network slopes;

    Gradient(Network network) {
        this.network = network;
        this.slopes = new Network(blank(network.man()), blank(network.side()), blank(network.verdict()));
    }

    static Layer blank(Layer like) {
        return new Layer(new float[like.weights.length][like.width()]);
    }

    /** Adds the slopes of the lead in an outlook, times a factor. */
    void add(Outlook outlook, float factor) {
        float[] first = network.band(outlook, Side.FIRST);
        float[] second = network.band(outlook, Side.SECOND);
        float[] forward = throughSide(Network.joined(first, second), factor);
        float[] backward = throughSide(Network.joined(second, first), -factor);
        for (Side side : Side.values()) {
            float[] own = side == Side.FIRST ? forward : backward;
            float[] other = side == Side.FIRST ? backward : forward;
            var blame = new float[network.man().width()];
            for (int i = 0; i < blame.length; i++) {
                blame[i] = (own[i] + other[first.length + i]) * outlook.share();
            }
            for (float[] row : outlook.men(side)) {
                note(slopes.man(), row, whereLit(blame, network.man().apply(row)));
            }
        }
    }

    private float[] throughSide(float[] inputs, float factor) {
        float[] rated = network.side().apply(inputs);
        float[] whole = {factor};
        note(slopes.verdict(), rated, whole);
        float[] blame = whereLit(back(network.verdict(), whole), rated);
        note(slopes.side(), inputs, blame);
        return back(network.side(), blame);
    }

    /** An output that was cut off passes nothing back. */
    private static float[] whereLit(float[] blame, float[] outputs) {
        float[] lit = Arrays.copyOf(blame, blame.length);
        for (int i = 0; i < lit.length; i++) {
            lit[i] *= Math.signum(outputs[i]);
        }
        return lit;
    }

    private static void note(Layer slopes, float[] inputs, float[] blame) {
        for (int i = 0; i <= inputs.length; i++) {
            float input = i < inputs.length ? inputs[i] : 1;
            if (input != 0) {
                float[] row = slopes.weights[i];
                for (int j = 0; j < blame.length; j++) {
                    row[j] += input * blame[j];
                }
            }
        }
    }

    private static float[] back(Layer layer, float[] blame) {
        var inputs = new float[layer.weights.length - 1];
        for (int j = 0; j < blame.length; j++) {
            for (int i = 0; blame[j] != 0 && i < inputs.length; i++) {
                inputs[i] += layer.weights[i][j] * blame[j];
            }
        }
        return inputs;
    }
}
