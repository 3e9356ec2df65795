package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the notation says back: its words, its warnings, and its spelling for the forms of other tools. */
class ReadingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2d10>=10      | how many of 2 ten-sided dice show 10 or more
            4d6k3+1       | the total of the highest 3 of 4 six-sided dice, plus 1
            2d20kl        | the lowest of 2 twenty-sided dice
            (2d6)>=7      | 1 if the total of 2 six-sided dice is at least 7, and otherwise 0
            4d10>7f1      | how many of 4 ten-sided dice show more than 7, less how many show 1
            d6!           | one six-sided die (thrown again and added on 6, 3 more times at most)
            2*(4dF-1)     | 2 times (the total of 4 Fate dice, minus 1)
            {d8,d30}dl    | the total of all but the lowest of (one eight-sided die and one 30-sided die)
            """)
    void aRollIsSaidInWords(String typed, String words) {
        assertThat(Dice.parse(typed).inWords()).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2d6>=7           | none can. To test the total, write (2d6)>=7.
            2D = 7           | write (2D)=7.
            3d6<=10          | all must. To test the total, write (3d6)<=10.
            d20 + d4 >= 15   | write (d20+d4)>=15.
            5+d20>=16        | write (5+d20)>=16.
            3*(1+4d6k3>12)   | write (1+4d6k3)>12.
            {d8,d6}>9        | write ({d8,d6})>9.
            (d4)d6>=10       | write ((d4)d6)>=10.
            D666             | For three d6 read as digits, write 100*d6+10*d6+d6.
            d88              | write 10*d8+d8.
            d4d6             | keeps no dice
            d6!>=7           | none explodes
            d6ro7            | none is rerolled
            {2d8,d6}kh2      | 2d8 is one total
            """)
    void whatIsProbablyNotMeantBringsOneWarning(String typed, String warning) {
        assertThat(Dice.parse(typed).warnings()).singleElement().asString().contains(warning);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"10d6>=5", "(2d6)>=7", "d20+5>=16", "d6>=4+d8>=4", "D66", "d100", "4d6d1", "3d6=6", "{d8,d6}kh"})
    void whatIsPlainBringsNone(String typed) {
        assertThat(Dice.parse(typed).warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4d6x                | 4d6!
            4d6x+2              | 4d6!+2
            4d6x>4              | 4d6!>4
            4d6e6               | 4d6!6
            d6xo                | d6!depth1
            2d6ra6              | 2d6!6depth1
            d6!p                | d6!
            2d6r<3              | 2d6rr<3
            2d6r                | 2d6rr1
            2d6ro+1             | 2d6ro1+1
            8d6mi2              | 8d6min2
            8d6ma5              | 8d6max5
            4d6pl1              | 4d6dl1
            6d6-2L              | 6d6dl2
            4d6b3               | 4d6kh3
            4d6w3               | 4d6kl3
            2W6+1               | 2d6+1
            5d10cs>=8           | 5d10>=8
            10d6 4+             | 10d6>=4
            4d6sd               | 4d6
            4d6=>4              | 4d6>=4
            /r 2d6              | 2d6
            [[2d6]]             | 2d6
            2d6 [fire]+1        | 2d6+1
            d20+5 # to hit      | d20+5
            [highest 3 of 4d6]  | 4d6kh3
            [explode d6]        | d6!
            d20 adv + 3         | 2d20kh1 + 3
            1d20dis             | 2d20kl1
            4dF.1               | 4d{-1,0,0,0,0,1}
            4dF.2               | 4dF
            3d6//2              | 3d6/2
            3d6*0.5             | 3d6/2
            round(d6/4)         | floor(d6/4+1/2)
            (4d6)kh3            | 4d6kh3
            (d8,d6)kh1          | {d8,d6}kh1
            2 1/2D              | 2½D
            2d 6                | 2d6
            2d6 d8              | 2d6+d8
            2(d6+1)             | 2*(d6+1)
            4d6kh3ro1           | 4d6ro1kh3
            5d10>=8!            | 5d10!10>=8
            """)
    void anotherToolsFormIsRefusedWithOurs(String typed, String ours) {
        assertThatThrownBy(() -> Dice.parse(typed))
                .isInstanceOf(DiceException.class)
                .hasMessageEndingWith("rite \"" + ours + "\".");
        assertThat(Dice.parse(ours).isCertain()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            d00        | write d%
            2d(d6)     | sides are a plain number
            d{1..6}    | List every face
            2d6*1.5    | Numbers are whole
            d6^2       | no powers
            d6%2       | no powers or remainders
            4d6<>3     | no sign for unequal
            4d6k>3     | kept by rank
            4d10f=1    | Failures follow a count
            4d6u       | not for being alike
            abs(d6-d6) | The functions are
            max(4d6)   | 4d6kh1
            d20>d20    | begin (d20)>
            d20+2+d4>=1d20 | begin (d20+2+d4)>=
            2½D>=7     | begin (2½D)
            {d8,d6}!   | {d8!,d6!}
            """)
    void aFormWithNoEqualIsRefusedWithTheNearest(String typed, String advice) {
        assertThatThrownBy(() -> Dice.parse(typed)).hasMessageContaining(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2d6         | 0
            d6!         | 1/1296
            d6!>=5      | 1/81
            d6!depth0   | 1/6
            2d2!depth1  | 7/16
            d2!+d2!     | 31/256
            {d2!,d2!}kh | 31/256
            (d2)d2!     | 47/512
            d3rr1!      | 1/16
            """)
    void theChanceThatWasCutIsThatOfAnyDieExplodingPastItsDepth(String typed, String chance) {
        assertThat(Dice.parse(typed).chanceCutShort()).hasToString(chance);
    }

    @Test
    void aDepthFromTheCallerGoesIntoTheTextUnlessTheTextHasOne() {
        Dice dice = Dice.parse("d6!+d4!depth1", 5);
        assertThat(dice).hasToString("d6!depth5+d4!depth1").isEqualTo(Dice.parse(dice.toString()));
        assertThat(dice.max()).isEqualTo(6 * 6 + 2 * 4);
        assertThat(Dice.parse("d6!depth3", 5)).hasToString("d6!");
        assertThatThrownBy(() -> Dice.parse("d6!", 101)).hasMessageContaining("from 0 to the limit of 100");
        assertThatThrownBy(() -> Dice.parse("d6!", -1)).hasMessageContaining("from 0 to the limit of 100");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            d10      | 0           | 10       | 10
            d%       | 00          | 100      | 100
            d100     | 40 7        | 47       | 47
            d%       | 00 7        | 7        | 7
            d%       | 00 0        | 100      | 100
            d%       | 40 0        | 40       | 40
            d1000    | 000         | 1000     | 1000
            2d%      | 40 7        | 40 7     | 47
            2d%      | 40 7 20 3   | 47 23    | 70
            2d%      | 00 7        | 100 7    | 107
            d%+d6    | 40 7 3      | 47 3     | 50
            d%!      | 00 7        | 7        | 7
            4dF      | + − blank +1 | 1 -1 0 1 | 1
            2d6rr1   | 1 1 4 5     | 1 1 4 5  | 9
            2d6!     | 6 6 2 3     | 6 6 2 3  | 17
            d6!      | 6 6 6 6     | 6 6 6 6  | 24
            (d4)d6   | 2 5 6       | 2 5 6    | 11
            """)
    void realDiceAreReadAsTheyAreMarked(String notation, String faces, String recorded, int total) {
        Throw<Integer> thrown = Dice.parse(notation).read(faces).get();
        assertThat(thrown.text()).isEqualTo(recorded);
        assertThat(thrown.result()).isEqualTo(total);
    }

    @ParameterizedTest
    @CsvSource({"d6,0", "d20,0", "d%,0", "d10,00", "d%,41 7", "d%,40 10", "d50,40 7", "dF,2", "d6!,6"})
    void whatNoSuchDieShowsIsStillRefused(String notation, String faces) {
        assertThat(Dice.parse(notation).read(faces).isLeft()).isTrue();
    }
}
