package io.github.hasard.chain;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.vavr.Tuple;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Outcomes and their whole-number weights. Unlike a distribution, it never hashes an outcome or reduces a fraction. */
public record Shares<T>(List<T> outcomes, List<BigInteger> weights, BigInteger total) {
    public static <T> Shares<T> certain(T outcome) {
        return new Shares<>(List.of(outcome), List.of(BigInteger.ONE), BigInteger.ONE);
    }

    public static <T> Shares<T> of(Distribution<T> odds) {
        var chances = new ArrayList<Fraction>(odds.size());
        odds.forEach((outcome, chance) -> chances.add(chance));
        return of(odds.outcomes().toJavaList(), chances, odds.denominator());
    }

    /** Each chance must be a whole number of parts of the total. */
    static <T> Shares<T> of(List<T> outcomes, List<Fraction> chances, BigInteger total) {
        return new Shares<>(
                outcomes,
                chances.stream()
                        .map(chance -> total.divide(chance.denominator()).multiply(chance.numerator()))
                        .toList(),
                total);
    }

    public int size() {
        return outcomes.size();
    }

    public <U> Shares<U> map(Function<T, U> change) {
        var changed = new ArrayList<U>(size());
        for (int i = 0; i < size(); i++) {
            changed.add(change.apply(outcomes.get(i)));
        }
        return new Shares<>(changed, weights, total);
    }

    public Distribution<T> distribution() {
        return Distribution.weighted(IntStream.range(0, size())
                .mapToObj(i -> Tuple.of(outcomes.get(i), Fraction.of(weights.get(i), BigInteger.ONE)))
                .toList());
    }

    Fraction chance(int index) {
        return Fraction.of(weights.get(index), total);
    }
}
