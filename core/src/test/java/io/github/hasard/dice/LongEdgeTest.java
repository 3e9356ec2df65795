package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.Tuple;
import io.vavr.collection.Array;
import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

/** Arithmetic that is done in longs while they fit stays exact where they stop fitting. */
class LongEdgeTest {
    @Provide
    Arbitrary<BigInteger> edges() {
        return Combinators.combine(
                        Arbitraries.of(2, 29, 30, 31, 32, 33, 60, 61, 62, 63, 64),
                        Arbitraries.integers().between(-3, 3))
                .as((bits, off) -> BigInteger.TWO.pow(bits).add(BigInteger.valueOf(off)));
    }

    @Provide
    Arbitrary<List<BigInteger>> terms() {
        return edges().list();
    }

    private static void assertIs(Fraction fraction, BigInteger above, BigInteger below) {
        BigInteger common = above.gcd(below);
        assertThat(List.of(fraction.numerator(), fraction.denominator()))
                .containsExactly(above.divide(common), below.divide(common));
    }

    @Property(seed = "1", tries = 1000)
    void fractionsAddAndMultiplyAsBigIntegersDo(
            @ForAll("terms") @Size(4) List<BigInteger> terms, @ForAll boolean negative) {
        BigInteger a = negative ? terms.get(0).negate() : terms.get(0);
        BigInteger b = terms.get(1);
        BigInteger c = terms.get(2);
        BigInteger d = terms.get(3);
        assertIs(Fraction.of(a, b).plus(Fraction.of(c, d)), a.multiply(d).add(c.multiply(b)), b.multiply(d));
        assertIs(Fraction.of(a, b).times(Fraction.of(c, d)), a.multiply(c), b.multiply(d));
    }

    @Property(seed = "1", tries = 500)
    void weightsMergeAndMultiplyAsBigIntegersDo(@ForAll("edges") BigInteger a, @ForAll("edges") BigInteger b) {
        var coin = Distribution.weighted(
                List.of(Tuple.of(0, Fraction.of(a, BigInteger.ONE)), Tuple.of(1, Fraction.of(b, BigInteger.ONE))));
        for (var two : List.of(coin.zip(coin, Integer::sum), coin.flatMap(n -> coin.map(m -> n + m)))) {
            assertIs(two.probability(1), a.multiply(b).shiftLeft(1), a.add(b).pow(2));
        }
    }

    @Test
    void talliesOfManyDiceHaveTheOddsOfTheirCounts() {
        Die<Integer> loaded = Die.of("loaded", Array.of(0, 0, 1, 1, 1));
        for (int n = 10; n <= 70; n++) {
            assertThat(loaded.times(n).map(tally -> tally.count(1)).distribution())
                    .isEqualTo(Dice.parse(n + "d5>=3").distribution());
        }
    }

    @Test
    void aFoldWithTooManyStepsToRememberIsStillExact() {
        var total = Die.d(3)
                .times(130)
                .foldAgainst(Die.d(1).times(130), Array.of(3, 2, 1), 0, (sum, face, a, b) -> sum + face * (a - b));
        assertThat(total.distribution()).isEqualTo(Dice.parse("130d3-130").distribution());
    }

    @Test
    void outcomesThatShareAHashStayApart() {
        record Alike(int face) {
            @Override
            public int hashCode() {
                return 7;
            }
        }
        var odds = Die.d(600).distribution().map(n -> new Alike(n % 200));
        assertThat(odds.outcomes().map(Alike::face))
                .isEqualTo(Array.rangeClosed(1, 199).append(0));
        assertThat(odds.denominator()).isEqualTo(200);
    }
}
