package io.github.hasard.unpourtous.internal.bot;

import java.util.Arrays;

/** One layer of the {@link Network}: weighted sums of its inputs. */
final class Layer {
    /** A row for each input, with a weight for each output; and last a row that is always added. */
    final float[][] weights;

    Layer(float[][] weights) {
        this.weights = weights;
    }

    /** Reads a line for each row, with spaces between the weights. */
    static Layer parse(String text) {
        return new Layer(text.lines().map(Layer::row).toArray(float[][]::new));
    }

    int width() {
        return weights[0].length;
    }

    float[] sums(float[] inputs) {
        float[] outputs = weights[inputs.length].clone();
        for (int i = 0; i < inputs.length; i++) {
            float input = inputs[i];
            if (input != 0) {
                float[] row = weights[i];
                for (int j = 0; j < outputs.length; j++) {
                    outputs[j] += input * row[j];
                }
            }
        }
        return outputs;
    }

    /** The sums, cut off below 0. */
    float[] apply(float[] inputs) {
        float[] outputs = sums(inputs);
        for (int j = 0; j < outputs.length; j++) {
            outputs[j] = Math.max(0, outputs[j]);
        }
        return outputs;
    }

    private static float[] row(String line) {
        double[] read = Arrays.stream(line.split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        var row = new float[read.length];
        for (int i = 0; i < row.length; i++) {
            row[i] = (float) read[i];
        }
        return row;
    }
}
