package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OracleTest {
    @ParameterizedTest
    @CsvSource({"dice.tsv, 25", "dice-more.tsv, 28"})
    void everyExpressionHasTheIndependentlyComputedOdds(String file, int expressions) throws IOException {
        Map<String, Map<Integer, String>> expected = new LinkedHashMap<>();
        try (var in = OracleTest.class.getResourceAsStream(file)) {
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .toList()) {
                String[] cells = line.split("\t", -1);
                expected.computeIfAbsent(cells[0], key -> new TreeMap<>())
                        .put(Integer.valueOf(cells[1]), cells[2] + "/" + cells[3]);
            }
        }
        assertThat(expected).hasSize(expressions);
        expected.forEach((notation, rows) -> {
            Map<Integer, String> actual = new LinkedHashMap<>();
            Dice.parse(notation)
                    .distribution()
                    .forEach((total, chance) -> actual.put(total, chance.numerator() + "/" + chance.denominator()));
            assertThat(actual).as(notation).containsExactlyEntriesOf(rows);
            Naive.assertOutcomesReadBack(Dice.parse(notation));
        });
    }

    @Test
    void sixSymbolDiceAgainstSixHaveTheIndependentlyComputedOdds() {
        var odds = Symbols.clash(Symbols.PLAIN.times(6), Symbols.PLAIN.times(6)).distribution();
        long all = 244_140_625;
        assertThat(odds.size()).isEqualTo(7056);
        assertThat(odds.probability(new Symbols.Clash(Symbols.Hits.NONE, Symbols.Hits.NONE)))
                .isEqualTo(Fraction.of(11_906_641, all));
        assertThat(odds.atLeast(1, clash -> clash.first().kills())).isEqualTo(Fraction.of(86_586_248, all));
    }

    @Test
    void aThousandDiceHaveAThousandTimesTheMeanAndVarianceOfOne() {
        var odds = Dice.parse("1000d6").distribution();
        assertThat(odds.denominator()).isEqualTo(BigInteger.valueOf(6).pow(1000));
        assertThat(odds.weight(1002)).isEqualTo(1000 + 1000 * 999 / 2);
        assertThat(odds.mean(n -> n)).isEqualTo(Fraction.of(3500, 1));
        assertThat(odds.variance(n -> n)).isEqualTo(Fraction.of(35_000, 12));
    }

    @Test
    void theBestTenAndTheWorstNinetyOfAHundredDiceAverageTheWhole() {
        Fraction best = Dice.parse("100d20kh10").distribution().mean(n -> n);
        Fraction rest = Dice.parse("100d20dh10").distribution().mean(n -> n);
        assertThat(best.plus(rest)).isEqualTo(Fraction.of(1050, 1));
    }
}
