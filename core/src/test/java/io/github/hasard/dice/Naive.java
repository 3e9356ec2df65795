package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Odds by listing every sequence of faces and counting, with none of the package's own methods. */
final class Naive {
    private Naive() {}

    static List<Integer> numbers(int sides) {
        return IntStream.rangeClosed(1, sides).boxed().toList();
    }

    static <F> List<List<F>> sequences(List<List<F>> dice) {
        List<List<F>> all = List.of(List.of());
        for (List<F> die : dice) {
            List<List<F>> longer = new ArrayList<>();
            for (List<F> start : all) {
                for (F face : die) {
                    List<F> sequence = new ArrayList<>(start);
                    sequence.add(face);
                    longer.add(sequence);
                }
            }
            all = longer;
        }
        return all;
    }

    /** The total of the values left after sorting and cutting so many from each end. */
    static int trimmed(List<Integer> values, int lowest, int highest) {
        return values.stream()
                .sorted()
                .limit(Math.max(0, values.size() - highest))
                .skip(lowest)
                .mapToInt(n -> n)
                .sum();
    }

    /** The roll has the odds of the rule over these equally likely cases, and a readable throw for each result. */
    static <C, T> void assertOdds(Roll<T> roll, List<C> cases, Function<C, T> rule) {
        Map<T, Long> counts = cases.stream().collect(Collectors.groupingBy(rule, Collectors.counting()));
        Distribution<T> odds = roll.distribution();
        assertThat(odds.size()).as("outcomes of %s", roll).isEqualTo(counts.size());
        counts.forEach((result, count) -> assertThat(odds.weight(result).multiply(BigInteger.valueOf(cases.size())))
                .as("weight of %s in %s", result, roll)
                .isEqualTo(odds.denominator().multiply(BigInteger.valueOf(count))));
        assertOutcomesReadBack(roll);
    }

    static <T> void assertOutcomesReadBack(Roll<T> roll) {
        Distribution<Throw<T>> outcomes = roll.outcomes();
        Distribution<T> odds = roll.distribution();
        assertThat(outcomes.map(Throw::result)).isEqualTo(odds);
        assertThat(outcomes.outcomes().map(Throw::result).asJava())
                .isEqualTo(odds.outcomes().asJava());
        for (Throw<T> thrown : outcomes.outcomes()) {
            assertThat(roll.read(thrown.text()).get()).isEqualTo(thrown);
        }
    }
}
