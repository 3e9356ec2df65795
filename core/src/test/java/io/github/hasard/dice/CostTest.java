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
        return Notation.parse(notation, NotedDie.USUAL_DEPTH).expression().cost();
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
        "½D, 3, 6",
        "d6!, 21, 1296",
        "'3d{0,1000}', 4, 8",
        "'{d8,d6,d4}kh2', 15, 192",
        "(d2)d6, 12, 72"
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1000d6!                 | 2000d6!
            d400!>=2                | d1000!>=2
            d6!depth100             | d6!depth101
            d100rr<100              | d101rr<101
            100d6dh10dl10           | 300d6dh10dl10
            300d6kh150<3            | 900d6kh450<3
            (d200)d6                | (d400)d6
            (d10000)d1              | (d10001)d1
            {d1000,d999}kh          | {d9000,d8999}kh
            {d2,d3,d4,d5,d6,d7}kh3  | {d2,d3,d4,d5,d6,d7,d8,d9,d10,d11,d12,d13,d14,d15}kh3
            100d{0,100,10000}       | 400d{0,100,10000}
            ceil(d300/d300)         | ceil(d2000/d2000)
            max(d3000,d3000)        | max(d9000,d9000)
            (d3000)>d3000           | (d9000)>d9000
            d{500000000}!           | d{600000000}!
            2147483647/-1           | (-2147483647-1)/-1
            ceil(2147483647/2*2)    | ceil(2147483647/2*2+1/2)
            """)
    void everyFormIsHeldToTheLimits(String accepted, String refused) {
        assertThat(Dice.parse(accepted)).hasToString(accepted.replaceAll("kh$", "kh1"));
        assertThatThrownBy(() -> Dice.parse(refused)).hasMessageContaining("limit");
    }

    @Test
    void bracesFunctionsAndKeepsCountTowardsTheLimitsOnText() {
        for (String open : new String[] {"{", "max(1,", "ceil("}) {
            assertThatThrownBy(() -> Dice.parse(open.repeat(1000))).hasMessageContaining("depth limit");
        }
        assertThatThrownBy(() -> Dice.parse("200d6" + "dl".repeat(101))).hasMessageContaining("more terms");
    }

    @Test
    void textWhoseCanonicalFormWouldNotParseBackIsRefused() {
        assertThatThrownBy(() -> Dice.parse("(".repeat(26) + "d6" + ")+1>2".repeat(26)))
                .hasMessageContaining("depth limit");
    }

    @Test
    void depthIsOfNestingAndNotOfHowManyBracketsThereAre() {
        assertThat(Dice.parse("(".repeat(50) + "1" + ")".repeat(50)).max()).isEqualTo(1);
        assertThatThrownBy(() -> Dice.parse("(".repeat(51) + "1" + ")".repeat(51)))
                .hasMessageContaining("depth limit");
        assertThat(Dice.parse("(-1)+".repeat(60) + "0").max()).isEqualTo(-60);
    }
}
