package io.github.hasard.dice;

import io.github.hasard.whole.Whole;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Exact odds: a positive integer weight for each possible outcome, over one denominator, in lowest terms.
 *
 * <p>It is never empty. Numbers of one type are in ascending order, and other outcomes in order of first appearance.
 * Two distributions are equal when they give each outcome the same probability, whatever their order.
 *
 * @param <T> the type of the outcomes, which must be equal by value
 */
public final class Distribution<T> {
    private final List<T> outcomes;
    private final Weights weights;
    private final BigInteger denominator;
    private volatile @Nullable Map<T, BigInteger> index;
    private volatile @Nullable Denominator factored;

    private Distribution(List<T> outcomes, Weights weights, BigInteger denominator) {
        this.outcomes = outcomes;
        this.weights = weights;
        this.denominator = denominator;
    }

    /** One outcome, with probability 1. */
    public static <T> Distribution<T> certain(T outcome) {
        return new Distribution<>(List.of(outcome), Weights.ONE, BigInteger.ONE);
    }

    /**
     * Odds in proportion to the given shares. Equal outcomes merge, and those with no share are left out.
     *
     * @throws DiceException if a share is negative, or none is positive
     */
    public static <T> Distribution<T> weighted(Iterable<Tuple2<T, Fraction>> shares) {
        List<Tuple2<T, Fraction>> all = new ArrayList<>();
        BigInteger common = BigInteger.ONE;
        for (Tuple2<T, Fraction> share : shares) {
            if (share._2().signum() < 0) {
                throw new DiceException("The weight of " + share._1() + " is negative: " + share._2() + ".");
            }
            if (share._2().signum() > 0) {
                all.add(share);
                common = Whole.lcm(common, share._2().denominator());
            }
        }
        if (all.isEmpty()) {
            throw new DiceException("A distribution needs at least one outcome with a positive weight.");
        }
        Index<T> merged = new Index<>();
        Weights weights = new Weights(all.size());
        for (Tuple2<T, Fraction> share : all) {
            weights.add(
                    merged.positionOf(share._1()),
                    share._2().numerator().multiply(common.divide(share._2().denominator())));
        }
        return ofDistinct(merged.values(), weights);
    }

    /** Takes over both arguments: distinct outcomes, at least one, and their weights. */
    static <T> Distribution<T> ofDistinct(List<T> outcomes, Weights weights) {
        Weights sorted = Order.sortIfNumbers(outcomes, weights.reduced());
        return new Distribution<>(outcomes, sorted, sorted.sum());
    }

    /** Every outcome that can happen, each once. */
    public Seq<T> outcomes() {
        return Array.ofAll(outcomes);
    }

    /** How many outcomes can happen. */
    public int size() {
        return weights.size();
    }

    /** The outcome's share of the {@link #denominator()}: zero if it cannot happen. */
    public BigInteger weight(T outcome) {
        return index().getOrDefault(outcome, BigInteger.ZERO);
    }

    /** The sum of the weights. */
    public BigInteger denominator() {
        return denominator;
    }

    /** The chance of one outcome. */
    public Fraction probability(T outcome) {
        return share(weight(outcome));
    }

    /** The chance of an outcome that passes the test. */
    public Fraction probabilityOf(Predicate<? super T> test) {
        return mean(outcome -> test.test(outcome) ? 1 : 0);
    }

    /** Visits each outcome, in order, with its probability. */
    public void forEach(BiConsumer<? super T, Fraction> action) {
        for (int i = 0; i < size(); i++) {
            action.accept(outcomeAt(i), share(weightAt(i)));
        }
    }

    /** The odds of a function of the outcome. Equal results merge, so this also takes the marginal of a joint. */
    public <U> Distribution<U> map(Function<? super T, ? extends U> function) {
        Index<U> mapped = new Index<>();
        Weights merged = new Weights(size());
        for (int i = 0; i < size(); i++) {
            merged.add(mapped.positionOf(function.apply(outcomeAt(i))), weights, i);
        }
        return ofDistinct(mapped.values(), merged);
    }

    /** The odds after a second chance that depends on this one. */
    public <U> Distribution<U> flatMap(Function<? super T, ? extends Distribution<? extends U>> next) {
        List<Distribution<? extends U>> branches = new ArrayList<>(size());
        BigInteger common = BigInteger.ONE;
        for (T outcome : outcomes) {
            Distribution<? extends U> branch = next.apply(outcome);
            branches.add(branch);
            common = Whole.lcm(common, branch.denominator);
        }
        Index<U> ends = new Index<>();
        Weights merged = new Weights(size());
        Weights scales = new Weights(size());
        for (int i = 0; i < size(); i++) {
            Distribution<? extends U> branch = branches.get(i);
            if (branch.denominator.equals(common)) {
                scales.add(i, weights, i);
            } else {
                scales.add(i, weightAt(i).multiply(Whole.quotient(common, branch.denominator)));
            }
            for (int j = 0; j < branch.size(); j++) {
                merged.addProduct(ends.positionOf(branch.outcomeAt(j)), scales, i, branch.weights, j);
            }
        }
        return ofDistinct(ends.values(), merged);
    }

    /** The joint odds of this and an independent chance. */
    public <U> Distribution<Tuple2<T, U>> zip(Distribution<U> other) {
        return zip(other, Tuple::of);
    }

    /** The odds of a function of this and an independent chance. */
    public <U, R> Distribution<R> zip(Distribution<U> other, BiFunction<? super T, ? super U, ? extends R> combine) {
        Index<R> results = new Index<>();
        Weights joint = new Weights(size() + other.size());
        for (int i = 0; i < size(); i++) {
            for (int j = 0; j < other.size(); j++) {
                int position = results.positionOf(combine.apply(outcomeAt(i), other.outcomeAt(j)));
                joint.addProduct(position, weights, i, other.weights, j);
            }
        }
        return ofDistinct(results.values(), joint);
    }

    /**
     * The odds once the condition is known to hold.
     *
     * @throws DiceException if it never does
     */
    public Distribution<T> given(Predicate<? super T> condition) {
        List<T> kept = new ArrayList<>();
        Weights keptWeights = new Weights(size());
        for (int i = 0; i < size(); i++) {
            if (condition.test(outcomeAt(i))) {
                keptWeights.add(kept.size(), weights, i);
                kept.add(outcomeAt(i));
            }
        }
        if (kept.isEmpty()) {
            throw new DiceException("No outcome meets the condition.");
        }
        return ofDistinct(kept, keptWeights);
    }

    /** The expected value of a measure of the outcome: {@code odds.mean(n -> n)} for numbers. */
    public Fraction mean(ToIntFunction<? super T> measure) {
        return moment(measure, 1);
    }

    /** The variance of a measure of the outcome. */
    public Fraction variance(ToIntFunction<? super T> measure) {
        Fraction mean = mean(measure);
        return moment(measure, 2).minus(mean.times(mean));
    }

    /** The chance that the measure is {@code bound} or more. */
    public Fraction atLeast(int bound, ToIntFunction<? super T> measure) {
        return probabilityOf(outcome -> measure.applyAsInt(outcome) >= bound);
    }

    /** The chance that the measure is {@code bound} or less. */
    public Fraction atMost(int bound, ToIntFunction<? super T> measure) {
        return probabilityOf(outcome -> measure.applyAsInt(outcome) <= bound);
    }

    /**
     * The least possible value of the measure for which {@link #atMost} reaches {@code share}: 1/2 gives the median.
     *
     * @throws DiceException unless the share is from 0 to 1
     */
    public int quantile(Fraction share, ToIntFunction<? super T> measure) {
        if (share.signum() < 0 || share.compareTo(Fraction.ONE) > 0) {
            throw new DiceException("A quantile is from 0 to 1, not " + share + ".");
        }
        Distribution<Integer> values = map(measure::applyAsInt);
        BigInteger needed = share.numerator().multiply(values.denominator);
        int at = 0;
        BigInteger reached = values.weightAt(0);
        while (reached.multiply(share.denominator()).compareTo(needed) < 0) {
            reached = reached.add(values.weightAt(++at));
        }
        return values.outcomeAt(at);
    }

    T outcomeAt(int position) {
        return outcomes.get(position);
    }

    BigInteger weightAt(int position) {
        return weights.get(position);
    }

    /** As {@link #map}, in the same order, for a function that keeps outcomes distinct. */
    <U> Distribution<U> relabel(Function<? super T, ? extends U> function) {
        List<U> relabelled = new ArrayList<>(size());
        for (T outcome : outcomes) {
            relabelled.add(function.apply(outcome));
        }
        return new Distribution<>(relabelled, weights, denominator);
    }

    /** As {@link #zip}, for a function that keeps pairs distinct. */
    <U, R> Distribution<R> pair(Distribution<U> other, BiFunction<? super T, ? super U, ? extends R> combine) {
        List<R> pairs = new ArrayList<>(size() * other.size());
        for (int i = 0; i < size(); i++) {
            for (int j = 0; j < other.size(); j++) {
                pairs.add(combine.apply(outcomeAt(i), other.outcomeAt(j)));
            }
        }
        return ofDistinct(pairs, weights.times(other.weights));
    }

    private Fraction share(BigInteger weight) {
        if (denominator.bitLength() < Denominator.LONG || weight.signum() == 0) {
            return Fraction.of(weight, denominator);
        }
        Denominator known = factored;
        if (known == null) {
            known = new Denominator(denominator);
            factored = known;
        }
        return known.share(weight);
    }

    private Fraction moment(ToIntFunction<? super T> measure, int power) {
        BigInteger total = BigInteger.ZERO;
        for (int i = 0; i < size(); i++) {
            total = total.add(weightAt(i)
                    .multiply(
                            BigInteger.valueOf(measure.applyAsInt(outcomeAt(i))).pow(power)));
        }
        return Fraction.of(total, denominator);
    }

    private Map<T, BigInteger> index() {
        Map<T, BigInteger> known = index;
        if (known == null) {
            known = new HashMap<>();
            for (int i = 0; i < size(); i++) {
                known.put(outcomeAt(i), weightAt(i));
            }
            index = known;
        }
        return known;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Distribution<?> that && index().equals(that.index());
    }

    @Override
    public int hashCode() {
        return index().hashCode();
    }

    /** As in "{0: 2/3, 1: 1/3}". */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        forEach((outcome, probability) -> text.add(outcome + ": " + probability));
        return text.toString();
    }
}
