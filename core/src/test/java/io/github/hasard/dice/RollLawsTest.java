package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class RollLawsTest {
    @Provide
    Arbitrary<Roll<Integer>> rolls() {
        return Arbitraries.of(Samples.rolls());
    }

    @Provide
    Arbitrary<Function<Integer, Roll<Integer>>> continuations() {
        return Combinators.combine(rolls(), rolls()).as((even, odd) -> n -> n % 2 == 0 ? even : odd.map(m -> m + n));
    }

    private static void assertAlike(Roll<Integer> a, Roll<Integer> b, long seed) {
        assertThat(a.distribution()).isEqualTo(b.distribution());
        assertThat(a.cast(new SplittableRandom(seed))).isEqualTo(b.cast(new SplittableRandom(seed)));
        assertThat(a.isCertain()).isEqualTo(b.isCertain());
    }

    @Property(seed = "1", tries = 100)
    void mapKeepsIdentityAndComposition(@ForAll("rolls") Roll<Integer> roll, @ForAll long seed) {
        assertAlike(roll.map(n -> n), roll, seed);
        assertAlike(roll.map(n -> n / 2).map(n -> 3 - n), roll.map(n -> 3 - n / 2), seed);
    }

    @Property(seed = "1", tries = 100)
    void alwaysIsTheIdentityOfFlatMap(
            @ForAll("rolls") Roll<Integer> roll,
            @ForAll("continuations") Function<Integer, Roll<Integer>> next,
            @ForAll short start) {
        assertAlike(Roll.always((int) start).flatMap(next), next.apply((int) start), start);
        assertAlike(roll.flatMap(Roll::always), roll, start);
    }

    @Property(seed = "1", tries = 50)
    void flatMapIsAssociative(
            @ForAll("rolls") Roll<Integer> roll,
            @ForAll("continuations") Function<Integer, Roll<Integer>> f,
            @ForAll("continuations") Function<Integer, Roll<Integer>> g,
            @ForAll long seed) {
        assertAlike(roll.flatMap(f).flatMap(g), roll.flatMap(n -> f.apply(n).flatMap(g)), seed);
    }

    @Property(seed = "1", tries = 100)
    void zipIsOneRollAndThenTheOther(
            @ForAll("rolls") Roll<Integer> a, @ForAll("rolls") Roll<Integer> b, @ForAll long seed) {
        assertAlike(a.zip(b, (x, y) -> x - 2 * y), a.flatMap(x -> b.map(y -> x - 2 * y)), seed);
    }

    @Property(seed = "1", tries = 100)
    void rerollingOnceIsAFlatMap(
            @ForAll("rolls") Roll<Integer> roll, @ForAll @IntRange(min = -4, max = 8) int bar, @ForAll long seed) {
        assertAlike(roll.rerollOnce(n -> n < bar), roll.flatMap(n -> n < bar ? roll : Roll.always(n)), seed);
    }

    @Property(seed = "1", tries = 300)
    void aCastIsTheSampleAndReadsBack(
            @ForAll("rolls") Roll<Integer> first,
            @ForAll("continuations") Function<Integer, Roll<Integer>> next,
            @ForAll long seed) {
        Roll<Integer> roll = first.flatMap(next);
        Throw<Integer> thrown = roll.cast(new SplittableRandom(seed));
        assertThat(thrown.result()).isEqualTo(roll.sample(new SplittableRandom(seed)));
        assertThat(thrown.roll()).isSameAs(roll);
        assertThat(roll.read(thrown.text()).get()).isEqualTo(thrown);
        assertThat(roll.isCertain()).isEqualTo(thrown.faces().isEmpty());
    }

    @Property(seed = "1", tries = 100)
    void everyOutcomeReadsBack(
            @ForAll("rolls") Roll<Integer> roll, @ForAll("continuations") Function<Integer, Roll<Integer>> next) {
        Naive.assertOutcomesReadBack(roll.flatMap(next));
        Naive.assertOutcomesReadBack(
                roll.zip(next.apply(0), (a, b) -> a + "/" + b).rerollOnce(text -> text.startsWith("2")));
    }

    @Property(seed = "1", tries = 60)
    void samplingAgreesWithTheExactOdds(@ForAll("rolls") Roll<Integer> roll, @ForAll long seed) {
        int samples = 10_000;
        var random = new SplittableRandom(seed);
        Map<Integer, Integer> seen = new TreeMap<>();
        for (int i = 0; i < samples; i++) {
            seen.merge(roll.sample(random), 1, Integer::sum);
        }
        Distribution<Integer> odds = roll.distribution();
        assertThat(odds.outcomes()).containsAll(seen.keySet());
        odds.forEach((result, chance) -> {
            double p = chance.doubleValue();
            double fiveDeviations = 5 * Math.sqrt(samples * p * (1 - p));
            assertThat(Math.abs(seen.getOrDefault(result, 0) - samples * p))
                    .as("%s in %s", result, roll)
                    .isLessThanOrEqualTo(fiveDeviations);
        });
    }
}
