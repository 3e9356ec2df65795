package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The estimate that guards the notation, and the limits that it is held to. */
class CostTest {
    private static Cost cost(String notation) {
        return Notation.parse(notation).cost();
    }

    @ParameterizedTest
    @CsvSource({
        "3d6, 16, 216",
        "4d6kh3, 16, 1296",
        "d6+d8, 13, 48",
        "d4x10+d4, 16, 16",
        "-d4, 4, 4",
        "2d4ro1, 7, 256",
        "5d6>=4, 6, 7776",
        "½D, 3, 6"
    })
    void itKnowsHowManyTotalsAndHowManyThrowsThereCanBe(String notation, int totals, int ways) {
        assertThat(cost(notation).outcomes()).isEqualTo(totals);
        assertThat(Math.pow(2, cost(notation).bits())).isCloseTo(ways, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "d6, d8",
        "100d6, 200d6",
        "100d6kh1, 100d6kh2",
        "100d6kh10, 100d6kh50",
        "100d6, 100d6ro1",
        "100d6, 100d6+d6",
        "100d6, d6+100d6",
        "100d6, -100d6"
    })
    void moreDiceSidesOrOperationsCostMoreTimeAndMemory(String less, String more) {
        assertThat(cost(more).work()).isGreaterThan(cost(less).work());
        assertThat(cost(more).held()).isGreaterThan(cost(less).held());
    }

    @ParameterizedTest
    @CsvSource({
        "10000d1, 10001d1, more dice",
        "d100000, d100001, more sides",
        "d50000x2+d2, d50001x2+d2, more totals",
        "2147483646+1, 2147483647+1, overflow"
    })
    void eachLimitIsItselfAllowed(String largest, String next, String cause) {
        assertThat(Dice.parse(largest).max()).isPositive();
        assertThatThrownBy(() -> Dice.parse(next)).hasMessageContaining(cause);
    }

    @Test
    void depthIsOfNestingAndNotOfHowManyBracketsThereAre() {
        assertThat(Dice.parse("(".repeat(50) + "1" + ")".repeat(50)).max()).isEqualTo(1);
        assertThatThrownBy(() -> Dice.parse("(".repeat(51) + "1" + ")".repeat(51)))
                .hasMessageContaining("depth limit");
        assertThat(Dice.parse("(-1)+".repeat(60) + "0").max()).isEqualTo(-60);
    }
}
