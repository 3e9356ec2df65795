package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RollTest {
    private static final Pool<Symbols.Symbol> MIXED = Symbols.RED.times(2).plus(Symbols.WHITE, 1);

    private static RandomGenerator stream(long... values) {
        var next = Arrays.stream(values).iterator();
        return next::nextLong;
    }

    @Test
    void aSideIsTheTopSixtyThreeBitsModuloTheSides() {
        assertThat(Die.D6.times(4).cast(stream(0, 3, 10, 12)).text()).isEqualTo("1 2 6 1");
    }

    @Test
    void bitsThatWouldFavourLowSidesAreDrawnAgain() {
        // 2^63 leaves 2 over when divided by 6, so the top two values are refused and the third is a six.
        assertThat(Die.D6.sample(stream(-1, -3, 4))).isEqualTo(3);
        assertThat(Die.D6.sample(stream(-5))).isEqualTo(6);
    }

    @Test
    void samplingNeverEnumerates() {
        var huge = Die.d(Integer.MAX_VALUE).times(5000);
        Throw<Tally<Integer>> thrown = huge.cast(new SplittableRandom(1));
        assertThat(thrown.faces().size()).isEqualTo(5000);
        assertThatThrownBy(huge::distribution)
                .isInstanceOf(DiceException.class)
                .hasMessageContaining("Too many outcomes");
    }

    @Test
    void manyRollsInSequenceDoNotOverflowTheStack() {
        var many = Roll.sequence(Array.fill(20_000, Die.d(1)));
        assertThat(many.sample(new SplittableRandom(1)).size()).isEqualTo(20_000);
        assertThat(many.outcomes().outcomes().head().faces().size()).isEqualTo(20_000);
    }

    @Test
    void realDiceAreReadInAnyCaseWithSpacesOrCommas() {
        Throw<Tally<Symbols.Symbol>> thrown =
                MIXED.read(" Shield,KILL ,\tblank ").get();
        assertThat(thrown.text()).isEqualTo("shield kill blank");
        assertThat(thrown).hasToString("2 red + 1 white: shield kill blank = [kill, shield, blank]");
    }

    @ParameterizedTest
    @CsvSource({
        "½D+1,5,4",
        "½Dx10,4,20",
        "D66,3 5,35",
        "2½D,6 6 1,13",
        "2d6ro1,1 1 4,5",
        "4d6kh3,2 6 1 5,13",
        "d6-d4,1 4,-3",
        "d%,100,100"
    })
    void realDiceAreGivenAsTheyLie(String notation, String faces, int total) {
        assertThat(Dice.parse(notation).read(faces).get().result()).isEqualTo(total);
    }

    @Test
    void aMisreadNamesItsCause() {
        assertThat(MIXED.read("kill push kill").getLeft())
                .isEqualTo("Face 3, \"kill\", is impossible: white can show disrupt, push, shield, blank.");
        assertThat(Dice.parse("2D").read("3").getLeft())
                .isEqualTo("Too few faces for 2D: 1 given, and the next is from d6 (1 to 6).");
        assertThat(Dice.parse("2D").read("3 4 5").getLeft())
                .isEqualTo("Too many faces for 2D: 3 given, but it takes 2.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "7", "-1", "1.0", "six", "4294967297", "99999999999999999999999"})
    void aNumberedDieRefusesWhatItCannotShow(String face) {
        assertThat(Die.D6.read(face).getLeft()).contains("impossible", "1 to 6");
    }

    @Test
    void throwsAreEqualByResultAndFaces() {
        assertThat(Dice.parse("2D").read("3 4").get())
                .isEqualTo(Dice.parse("2d6").read("3,4").get())
                .isNotEqualTo(Dice.parse("2D").read("4 3").get())
                .isNotEqualTo(Dice.parse("2D+1").read("3 4").get());
    }

    @Test
    void rollsPrintAsAPlayerWouldSayThem() {
        assertThat(Die.D6.times(2).plus(Die.d(8), 1)).hasToString("2d6 + 1d8");
        assertThat(MIXED.each().map(Seq::size)).hasToString("2 red + 1 white");
        assertThat(Die.D6.times(4).dropLowest(1, n -> n)).hasToString("4d6, keeping the highest 3");
        assertThat(Symbols.clash(MIXED, Symbols.WHITE.times(2))).hasToString("2 red + 1 white against 2 white");
        assertThat(Deck.of(Array.rangeClosed(1, 52)).draw()).hasToString("a card from 52");
        assertThat(Die.D6.zip(Dice.of(1), Integer::sum).zip(Die.d(4), Integer::sum))
                .hasToString("d6, then d4");
        assertThat(Die.D6.named("the weather")).hasToString("the weather");
    }

    @Test
    void rerollingUntilWantedLeavesTheOtherFacesEven() {
        Roll<Integer> roll = Die.D6.rerollUntil(n -> n > 2);
        assertThat(roll.distribution()).hasToString("{3: 1/4, 4: 1/4, 5: 1/4, 6: 1/4}");
        assertThat(roll.read("1 2 1 5").get().result()).isEqualTo(5);
        assertThat(roll.read("1 2").getLeft()).startsWith("Too few");
    }

    @Test
    void rerollingForEverIsRefused() {
        assertThatThrownBy(() -> Die.D6.rerollUntil(n -> n > 6))
                .isInstanceOf(DiceException.class)
                .hasMessageContaining("for ever");
        assertThatThrownBy(() -> Dice.parse("20d6").rerollUntil(n -> n == 120)).hasMessageContaining("in a million");
    }

    @Test
    void aTableTurnsRangesIntoValues() {
        Table<String> weather = Table.of(6, 11, "fair").row(12, "fog").row(2, 5, "rain");
        assertThat(weather.rolledWith(Dice.parse("2D")).distribution())
                .hasToString("{rain: 5/18, fair: 25/36, fog: 1/36}");
        assertThat(weather).hasToString("2 to 5: rain; 6 to 11: fair; 12: fog");
        assertThatThrownBy(() -> weather.rolledWith(Dice.parse("2D+1"))).hasMessageContaining("no row for 13");
        assertThatThrownBy(() -> weather.row(1, 2, "snow")).hasMessageContaining("two rows for 2");
        assertThatThrownBy(() -> weather.row(14, 13, "snow")).hasMessageContaining("backwards");
    }
}
