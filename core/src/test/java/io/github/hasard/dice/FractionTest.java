package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FractionTest {
    @Test
    void aFractionIsInLowestTermsWithItsSignOnTop() {
        assertThat(Fraction.of(21, -1296)).hasToString("-7/432");
        assertThat(Fraction.of(0, -5)).isEqualTo(Fraction.ZERO);
        assertThat(Fraction.of(Long.MIN_VALUE, Long.MIN_VALUE))
                .isEqualTo(Fraction.ONE)
                .hasToString("1");
    }

    @Test
    void arithmeticIsExact() {
        Fraction half = Fraction.of(1, 2);
        Fraction third = Fraction.of(1, 3);
        assertThat(List.of(half.plus(third), third.minus(half), half.times(third), half.dividedBy(third.negate())))
                .hasToString("[5/6, -1/6, 1/6, -3/2]");
        assertThat(third).isLessThan(half);
        assertThatThrownBy(() -> half.dividedBy(Fraction.ZERO)).isInstanceOf(ArithmeticException.class);
    }

    @Property(seed = "1", tries = 500)
    void theDoubleIsTheOneThatDivisionGives(@ForAll int numerator, @ForAll @IntRange(min = 1) int denominator) {
        assertThat(Fraction.of(numerator, denominator).doubleValue()).isEqualTo((double) numerator / denominator);
    }

    @Test
    void termsTooLargeForADoubleStillGiveTheRightOne() {
        BigInteger huge = BigInteger.valueOf(6).pow(1000);
        assertThat(Fraction.of(huge.add(BigInteger.ONE), huge.multiply(BigInteger.valueOf(3)))
                        .doubleValue())
                .isEqualTo(1.0 / 3);
        assertThat(Fraction.of(BigInteger.ONE, BigInteger.TEN.pow(300)).doubleValue())
                .isEqualTo(1e-300);
        assertThat(Fraction.of(BigInteger.ONE, huge).doubleValue()).isZero();
    }
}
