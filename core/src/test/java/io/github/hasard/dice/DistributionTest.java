package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistributionTest {
    private static final Distribution<Integer> D6 = Die.D6.distribution();
    private static final Distribution<Integer> TWO = Dice.parse("2d6").distribution();

    private static <T> Tuple2<T, Fraction> share(T outcome, long numerator, long denominator) {
        return Tuple.of(outcome, Fraction.of(numerator, denominator));
    }

    @Test
    void sharesAreMergedNormalisedAndReduced() {
        var odds = Distribution.weighted(
                List.of(share("b", 2, 3), share("a", 2, 1), share("never", 0, 1), share("b", 2, 3)));
        assertThat(odds).hasToString("{b: 2/5, a: 3/5}");
        assertThat(odds.denominator()).isEqualTo(5);
        assertThat(odds.weight("never")).isZero();
    }

    @Test
    void oddsNeedAPositiveShareAndNoNegativeOne() {
        assertThatThrownBy(() -> Distribution.weighted(List.of(share("a", 0, 1))))
                .hasMessageContaining("at least one outcome");
        assertThatThrownBy(() -> Distribution.weighted(List.of(share("a", -1, 2))))
                .hasMessageContaining("negative");
    }

    @Test
    void equalityIgnoresOrderAndScale() {
        var odds = Distribution.weighted(List.of(share("a", 1, 1), share("b", 2, 1)));
        var same = Distribution.weighted(List.of(share("b", 6, 1), share("a", 3, 1)));
        assertThat(odds).isEqualTo(same).hasSameHashCodeAs(same).isNotEqualTo(Distribution.certain("a"));
    }

    @Test
    void numbersAscendAndOtherOutcomesComeAsTheyFirstAppear() {
        assertThat(D6.map(n -> -n / 2L).outcomes()).containsExactly(-3L, -2L, -1L, 0L);
        assertThat(D6.map(n -> Fraction.of(1, n)).outcomes()).startsWith(Fraction.of(1, 6));
        assertThat(D6.map(n -> n < 3 ? "z" : "a").outcomes()).containsExactly("z", "a");
    }

    @Test
    void twoDiceHaveTheTextbookStatistics() {
        assertThat(TWO.mean(n -> n)).isEqualTo(Fraction.of(7, 1));
        assertThat(TWO.variance(n -> n)).isEqualTo(Fraction.of(35, 6));
        assertThat(TWO.atLeast(10, n -> n)).isEqualTo(Fraction.of(1, 6));
        assertThat(TWO.atMost(5, n -> n)).isEqualTo(Fraction.of(5, 18));
    }

    @Test
    void aQuantileIsTheLeastValueThatReachesTheShare() {
        assertThat(D6.quantile(Fraction.ZERO, n -> n)).isEqualTo(1);
        assertThat(D6.quantile(Fraction.of(1, 2), n -> n)).isEqualTo(3);
        assertThat(D6.quantile(Fraction.of(51, 100), n -> n)).isEqualTo(4);
        assertThat(D6.quantile(Fraction.ONE, n -> -n)).isEqualTo(-1);
        assertThatThrownBy(() -> D6.quantile(Fraction.of(3, 2), n -> n)).hasMessageContaining("from 0 to 1");
    }

    @Test
    void conditioningAJointChangesItsMarginal() {
        var first = D6.zip(D6).given(both -> both._1() + both._2() >= 11).map(Tuple2::_1);
        assertThat(first).hasToString("{5: 1/3, 6: 2/3}");
        assertThatThrownBy(() -> D6.given(n -> n > 6)).hasMessageContaining("No outcome");
    }

    @Test
    void branchesWithDifferentDenominatorsAreWeighedFairly() {
        assertThat(Die.d(3).distribution().flatMap(n -> Die.d(n).distribution()))
                .hasToString("{1: 11/18, 2: 5/18, 3: 1/9}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"300d6", "250d12kh3", "200d6>=4+60d1009>=500", "600d2"})
    void longFractionsAreInLowestTerms(String notation) {
        var odds = Dice.parse(notation).distribution();
        assertThat(odds.denominator().bitLength()).isGreaterThan(Denominator.LONG);
        odds.forEach(
                (total, chance) -> assertThat(chance).isEqualTo(Fraction.of(odds.weight(total), odds.denominator())));
    }
}
