package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.data.Node;
import io.vavr.collection.Seq;

/** One layer of the {@link Network}: weighted sums of its inputs. */
final class Layer {
    private static final int MOST_THOUSANDTHS = 1_000_000;

    /** A row for each input, with a weight for each output; and last a row that is always added. */
    final float[][] weights;

    Layer(float[][] weights) {
        this.weights = weights;
    }

    static Layer read(Node rows) {
        return new Layer(rows.list(Layer::row).toJavaArray(float[][]::new));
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

    private static float[] row(Node node) {
        Seq<Integer> thousandths = node.list(weight -> weight.scaled(3, -MOST_THOUSANDTHS, MOST_THOUSANDTHS));
        var row = new float[thousandths.size()];
        for (int i = 0; i < row.length; i++) {
            row[i] = (float) (thousandths.get(i) / 1000.0);
        }
        return row;
    }
}
