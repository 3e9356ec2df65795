package io.github.hasard.bot;

import io.github.hasard.game.Move;
import java.util.Arrays;

/** A move at the root of a search, the tree below it, and its value in each trial so far. */
final class Contender {
    final Move move;
    final Branch tree = new Branch();
    private double[] values = new double[8];
    private int trials;

    Contender(Move move) {
        this.move = move;
    }

    int trials() {
        return trials;
    }

    void add(double value) {
        values = trials < values.length ? values : Arrays.copyOf(values, 2 * trials);
        values[trials++] = value;
    }

    /** Over its first trials, which were on the same states and dice as any other contender's. */
    double mean(int first) {
        double sum = 0;
        for (int i = 0; i < first; i++) {
            sum += values[i];
        }
        return sum / Math.max(1, first);
    }

    /** Whether its mean gain on another, in the trials that both had, exceeds so many standard errors and a margin. */
    boolean leads(Contender other, double errors, double margin) {
        int shared = Math.min(trials, other.trials);
        if (shared < 2) {
            return false;
        }
        double gain = 0;
        double squares = 0;
        for (int i = 0; i < shared; i++) {
            double difference = values[i] - other.values[i];
            gain += difference / shared;
            squares += difference * difference;
        }
        return gain - margin > errors * Math.sqrt(Math.max(0, squares / shared - gain * gain) / (shared - 1));
    }
}
