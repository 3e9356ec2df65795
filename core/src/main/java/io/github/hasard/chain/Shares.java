package io.github.hasard.chain;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Outcomes and their whole-number weights. Unlike a distribution, it never hashes an outcome or reduces a fraction. */
public final class Shares<T> {
    private static final BigInteger[] WHOLE = {BigInteger.ONE};

    private final Object[] outcomes;
    final BigInteger[] weights;
    final BigInteger total;

    Shares(Object[] outcomes, BigInteger[] weights, BigInteger total) {
        this.outcomes = outcomes;
        this.weights = weights;
        this.total = total;
    }

    public static <T> Shares<T> certain(T outcome) {
        return new Shares<>(new Object[] {outcome}, WHOLE, BigInteger.ONE);
    }

    public static <T> Shares<T> of(Distribution<T> odds) {
        var chances = new ArrayList<Fraction>(odds.size());
        var outcomes = new ArrayList<T>(odds.size());
        odds.forEach((outcome, chance) -> {
            outcomes.add(outcome);
            chances.add(chance);
        });
        return of(outcomes, chances, odds.denominator());
    }

    /** Each chance must be a whole number of parts of the total. */
    static <T> Shares<T> of(List<T> outcomes, List<Fraction> chances, BigInteger total) {
        var weights = new BigInteger[chances.size()];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = total.divide(chances.get(i).denominator())
                    .multiply(chances.get(i).numerator());
        }
        return new Shares<>(outcomes.toArray(), weights, total);
    }

    public int size() {
        return outcomes.length;
    }

    @SuppressWarnings("unchecked") // Only outcomes are put in.
    public T get(int index) {
        return (T) outcomes[index];
    }

    public <U> Shares<U> map(Function<T, U> change) {
        var changed = new Object[size()];
        for (int i = 0; i < changed.length; i++) {
            changed[i] = change.apply(get(i));
        }
        return with(changed);
    }

    /** The same weights for as many other outcomes, whose array it takes over. */
    public <U> Shares<U> with(Object[] others) {
        return new Shares<>(others, weights, total);
    }

    public Distribution<T> distribution() {
        var shares = new ArrayList<Tuple2<T, Fraction>>(size());
        for (int i = 0; i < size(); i++) {
            shares.add(Tuple.of(get(i), Fraction.of(weights[i], BigInteger.ONE)));
        }
        return Distribution.weighted(shares);
    }
}
