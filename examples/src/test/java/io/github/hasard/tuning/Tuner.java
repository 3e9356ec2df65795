package io.github.hasard.tuning;

import io.github.hasard.game.Seed;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.IntToDoubleFunction;
import java.util.function.ObjIntConsumer;
import java.util.random.RandomGenerator;

/**
 * Tunes weights by Spall's simultaneous perturbation (SPSA). Each round nudges every weight up or down at random, plays that
 * against the opposite nudge, and moves towards the winner. So a round costs the same for any number of weights. A seed
 * repeats a run.
 *
 * @param rate how far a clean win moves each weight in the last round, in steps. Earlier rounds move further
 */
public record Tuner(Contest contest, Seq<Weight> weights, double rate, ObjIntConsumer<Weights> listener) {
    /** Spall's exponents, by which the moves and the nudges shrink. */
    private static final double ALPHA = 0.602;

    private static final double GAMMA = 0.101;

    /** A weight to tune. Its step is the nudge in the last round: a change large enough to show in the results. */
    public record Weight(String name, double start, double step, double min, double max) {
        public Weight {
            if (!(step > 0 && min <= start && start <= max)) {
                throw new IllegalArgumentException(name + " needs a positive step, and a start within its bounds.");
            }
        }

        double bounded(double value) {
            return Math.max(min, Math.min(max, value));
        }
    }

    public static Tuner of(Contest contest) {
        return new Tuner(contest, Array.empty(), 0.1, (weights, round) -> {});
    }

    public Tuner with(String name, double start, double step, double min, double max) {
        if (weights.exists(weight -> weight.name().equals(name))) {
            throw new IllegalArgumentException("There are two weights called " + name + ".");
        }
        return new Tuner(contest, weights.append(new Weight(name, start, step, min, max)), rate, listener);
    }

    /** Lower it if the weights wander, and raise it if they are still on their way at the end. */
    public Tuner atRate(double steps) {
        return new Tuner(contest, weights, steps, listener);
    }

    /** Hands over the weights after each round, with its number from 1. */
    public Tuner reportingTo(ObjIntConsumer<Weights> progress) {
        return new Tuner(contest, weights, rate, progress);
    }

    /** The mean of the weights over the second half of the rounds, which is steadier than the last of them. */
    public Weights tune(int rounds, Seed seed) {
        if (rounds < 1) {
            throw new IllegalArgumentException("Tuning takes at least one round, not " + rounds + ".");
        }
        double[] at = weights.toJavaStream().mapToDouble(Weight::start).toArray();
        double[] mean = new double[at.length];
        RandomGenerator random = seed.branch(0).generator();
        for (int round = 1; round <= rounds; round++) {
            double nudge = StrictMath.pow((double) rounds / round, GAMMA);
            double gain = rate * StrictMath.pow(1.1 * rounds / (0.1 * rounds + round), ALPHA) / nudge;
            double[] steps = weights.toJavaStream()
                    .mapToDouble(weight -> random.nextBoolean() ? weight.step() : -weight.step())
                    .toArray();
            double lead = contest.play(
                    named(i -> at[i] + nudge * steps[i]), named(i -> at[i] - nudge * steps[i]), seed.branch(round));
            for (int i = 0; i < at.length; i++) {
                at[i] = weights.get(i).bounded(at[i] + gain * lead * steps[i]);
                mean[i] += round > rounds / 2 ? at[i] / (rounds - rounds / 2) : 0;
            }
            listener.accept(named(i -> at[i]), round);
        }
        return named(i -> mean[i]);
    }

    private Weights named(IntToDoubleFunction values) {
        return new Weights(weights.zipWithIndex()
                .toLinkedMap(each -> each._1.name(), each -> each._1.bounded(values.applyAsDouble(each._2))));
    }
}
