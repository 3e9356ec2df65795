package io.github.hasard.dice;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Gathers a distribution, merging equal outcomes into the first of them. */
final class Weights<T> {
    private final Map<T, BigInteger> weights = new LinkedHashMap<>();

    void add(T outcome, BigInteger weight) {
        if (weight.signum() > 0) {
            weights.merge(Objects.requireNonNull(outcome, "An outcome cannot be null."), weight, BigInteger::add);
            Counting.checkListing(weights.size(), 1);
        }
    }

    boolean isEmpty() {
        return weights.isEmpty();
    }

    Distribution<T> build() {
        return Distribution.ofDistinct(
                new ArrayList<>(weights.keySet()), weights.values().toArray(new BigInteger[0]));
    }
}
