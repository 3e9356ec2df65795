package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2D8         | 2d8        | 2  | 16
            4D6KH3      | 4d6kh3     | 3  | 18
            ' 2d4 + 3 ' | 2d4+3      | 5  | 11
            d4−1        | d4-1       | 0  | 3
            2d4×10      | 2d4*10     | 20 | 80
            2d4 x 10    | 2d4*10     | 20 | 80
            0d6+2       | 0d6+2      | 2  | 2
            d4+-2       | d4+-2      | -1 | 2
            -2d4        | -2d4       | -8 | -2
            2d4kh3      | 2d4kh3     | 2  | 8
            2d4dl3      | 2d4dl3     | 0  | 0
            2+3*4       | 2+3*4      | 14 | 14
            9-3-2       | 9-3-2      | 4  | 4
            9-(3-2)     | 9-(3-2)    | 8  | 8
            2*(3+4)     | 2*(3+4)    | 14 | 14
            1d6         | d6         | 1  | 6
            d%          | d%         | 1  | 100
            1D          | 1D         | 1  | 6
            2d+1        | 2D+1       | 3  | 13
            4D-3        | 4D-3       | 1  | 21
            4Ddl1       | 4Ddl1      | 3  | 18
            ½D + 1      | ½D+1       | 2  | 4
            ½D6         | ½D         | 1  | 3
            1/2D        | ½D         | 1  | 3
            1⁄2d        | ½D         | 1  | 3
            ½D*10       | ½Dx10      | 10 | 30
            2½D         | 2½D        | 3  | 15
            2½Dx10      | 2½Dx10     | 30 | 150
            d66         | D66        | 11 | 66
            2d8>=6-1    | 2d8>=6-1   | -1 | 1
            3d6≥7       | 3d6>=7     | 0  | 0
            (d4-2)*(d6-4) | (d4-2)*(d6-4) | -6 | 4
            4d6k3       | 4d6kh3     | 3  | 18
            2d20KL      | 2d20kl1    | 1  | 20
            4d6d1       | 4d6dl1     | 3  | 18
            4D - H      | 4Ddh1      | 3  | 18
            5d6-L-H+1   | 5d6dl1dh1+1 | 4 | 19
            4d6≤2       | 4d6<=2     | 0  | 4
            4d6==6      | 4d6=6      | 0  | 4
            4d10>7 f1   | 4d10>7f=1  | -4 | 4
            4df=-1      | 4dF=-1     | 0  | 4
            1d20+5>=16  | (d20+5)>=16 | 0 | 1
            10d6>=5>=3  | (10d6>=5)>=3 | 0 | 1
            (2d6)>7+4   | (2d6)>7+4  | 0  | 1
            (2*d6)=7    | (2*d6)=7   | 0  | 0
            2d6ro=1     | 2d6ro1     | 2  | 12
            2d6rr<3     | 2d6rr<3    | 6  | 12
            d6!!        | d6!        | 1  | 24
            d6!=1       | d6!1       | 2  | 9
            d6!-1       | d6!-1      | 0  | 23
            2d6!depth3>6 | 2d6!6>6   | 0  | 2
            3d6max5min2 | 3d6min2max5 | 6 | 15
            2d6 ÷ 2     | 2d6/2      | 1  | 6
            1/2         | 1/2        | 0  | 0
            21/2D       | 21/(2D)    | 1  | 10
            1 / 2D      | 1/(2D)     | 0  | 0
            d6*1/2D     | d6x½D      | 1  | 18
            d3/2*2      | d3/2*2     | 0  | 2
            ceil(d3/2*2) | ceil(d3/2*2) | 1 | 3
            ceil(1-d6/4) | ceil(1-d6/4) | 0 | 1
            +d6         | d6         | 1  | 6
            1d{ 2, -3 } | d{2,-3}    | -3 | 2
            {1d8, 1D}k  | {d8,1D}kh1 | 1  | 8
            (1d4) D     | (d4)D      | 1  | 24
            """)
    void whatPeopleTypeIsReadAsTheyMeanIt(String typed, String canonical, int min, int max) {
        Dice dice = Dice.parse(typed);
        assertThat(dice)
                .hasToString(canonical)
                .isEqualTo(Dice.parse(canonical))
                .hasSameHashCodeAs(Dice.parse(canonical));
        assertThat(List.of(dice.min(), dice.max())).containsExactly(min, max);
        assertThat(dice.distribution().outcomes()).startsWith(min).endsWith(max);
    }

    @ParameterizedTest
    @CsvSource({
        "4D6KH3,18,7/432",
        "' 2d4 + 3 ',8,1/4",
        "d6ro1,1,1/36",
        "d6ro1,2,7/36",
        "d6ro1,6,7/36",
        "D66,34,1/36",
        "D66,17,0",
        "2d8>=6-1,1,9/64"
    })
    void aTotalHasItsKnownChance(String typed, int total, String chance) {
        assertThat(Dice.parse(typed).distribution().probability(total)).hasToString(chance);
    }

    @Test
    void multiplyingThrowsOnce() {
        assertThat(Dice.parse("2d4×10").distribution().outcomes()).containsExactly(20, 30, 40, 50, 60, 70, 80);
    }

    @Test
    void keepingMoreThanWereThrownKeepsThemAll() {
        assertThat(Dice.parse("2d4kh3").distribution())
                .isEqualTo(Dice.parse("2d4").distribution());
    }

    @Test
    void pastedDashesAndSpacesAreReadAsPlainOnes() {
        for (int dash : new int[] {0x2010, 0x2011, 0x2012, 0x2013, 0x2014, 0x2212, 0xFE63, 0xFF0D}) {
            for (int space : new int[] {'\t', '\n', 0xA0, 0x2009, 0x200B, 0x202F, 0x3000, 0xFEFF}) {
                String gap = Character.toString(space);
                assertThat(Dice.parse(gap + "d4" + gap + Character.toString(dash) + gap + "1" + gap))
                        .hasToString("d4-1");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 2d6         | 3  | found "2d6"
            2d6 foo       | 5  | found "foo"
            2d 6          | 4  | found "6"
            4dl1          | 2  | found "dl1"
            ''            | 1  | found the end
            2d6+          | 5  | found the end
            (d6           | 4  | closing bracket
            d6)           | 3  | found ")"
            ½             | 2  | expected D
            4d6kh3ro1     | 7  | in this order
            4d6ro1rr2     | 7  | one reroll
            d6!5!6        | 5  | one !
            d6min1min2    | 7  | one min
            d6min5max2    | 3  | min5 is more than max2
            d6rr<7        | 3  | for ever
            d6/(d3-2)     | 3  | divisor
            d6/(1-(1/2+1/2)) | 3 | divisor
            (d4-2)d6      | 1  | could be negative
            2d{}          | 4  | number on a face
            {d6,d8        | 7  | closing brace
            1<2<3         | 4  | found "<3"
            4d6>=         | 6  | found the end
            2d0           | 3  | at least one side
            4294967297d6  | 1  | limit of 10000
            999d999999    | 5  | limit of 100000
            999d999       | 1  | limit of 100000
            9000d10       | 1  | limit on work
            900d90kh400   | 1  | limit on work
            d9000+d9000   | 6  | limit on work
            2147483648    | 1  | overflow
            2147483647+d2 | 11 | overflow
            -(-2147483648) | 1 | overflow
            d6*999999999  | 3  | overflow
            d6>=99999999999999999999 | 5 | overflow
            """)
    void aRefusalNamesThePositionAndTheCause(String typed, int position, String cause) {
        assertThatThrownBy(() -> Dice.parse(typed))
                .isInstanceOf(DiceException.class)
                .hasMessageContaining("position " + position + ":")
                .hasMessageContaining(cause);
    }

    @Test
    void bracketsMayNestButNotWithoutEnd() {
        assertThat(Dice.parse("(".repeat(20) + "d6" + ")".repeat(20))).isEqualTo(Dice.parse("d6"));
        for (String deep : List.of("(".repeat(100_000) + "d6" + ")".repeat(100_000), "-".repeat(100_000) + "d6")) {
            assertThatThrownBy(() -> Dice.parse(deep))
                    .isInstanceOf(DiceException.class)
                    .hasMessageContaining("depth limit");
        }
    }

    @Test
    void longTextIsRefusedNamingTheLimit() {
        assertThat(Dice.parse("1+".repeat(99) + "1").max()).isEqualTo(100);
        assertThatThrownBy(() -> Dice.parse("1+".repeat(100) + "1"))
                .hasMessageContaining("more terms than the limit of 100");
        assertThatThrownBy(() -> Dice.parse(" ".repeat(20_000) + "d6")).hasMessageContaining("length limit");
    }

    @Test
    void aRefusalRepeatsNothingThatATerminalWouldObey() {
        assertThatThrownBy(() -> Dice.parse("d6\033[2J"))
                .hasMessageContaining("d6?[2J")
                .hasMessageNotContaining("\033");
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, -3, 0, 7, Integer.MAX_VALUE})
    void aConstantNeedsNoDiceAndParsesBack(int constant) {
        Dice dice = Dice.of(constant);
        assertThat(dice.isCertain()).isTrue();
        assertThat(dice.read("").get().result()).isEqualTo(constant);
        assertThat(Dice.parse(dice.toString())).isEqualTo(dice);
    }

    @Provide
    Arbitrary<String> notation() {
        return Samples.notation();
    }

    @Property(seed = "1", tries = 300)
    void printedNotationParsesBackToTheSameRoll(@ForAll("notation") String typed) {
        Dice dice = Dice.parse(typed);
        Dice again = Dice.parse(dice.toString());
        assertThat(again).isEqualTo(dice);
        assertThat(again.distribution()).isEqualTo(dice.distribution());
    }

    @Property(seed = "1", tries = 300)
    void boundsAreExactAndEveryTotalCanBeThrown(@ForAll("notation") String typed) {
        Dice dice = Dice.parse(typed);
        assertThat(dice.distribution().outcomes()).startsWith(dice.min()).endsWith(dice.max());
        Naive.assertOutcomesReadBack(dice);
    }

    @Test
    void anyTextIsEitherParsedOrRefusedWithAPosition() {
        var random = new SplittableRandom(1);
        String[] pieces = "d D d6 1 2 6 66 0 % F ½ / k dl L ro rr ! min >= < = + - x ( ) { , } ceil( 99999999999 \t"
                .split(" ", -1);
        int parsed = 0;
        for (int i = 0; i < 20_000; i++) {
            String typed = random.ints(1 + random.nextInt(6), 0, pieces.length)
                    .mapToObj(p -> pieces[p])
                    .collect(Collectors.joining());
            Dice dice;
            try {
                dice = Dice.parse(typed);
            } catch (DiceException refused) {
                assertThat(refused).hasMessageContaining("position");
                continue;
            }
            parsed++;
            assertThat(Dice.parse(dice.toString())).as(typed).isEqualTo(dice);
            assertThat(dice.sample(random)).as(typed).isBetween(dice.min(), dice.max());
        }
        assertThat(parsed).isGreaterThan(1000);
    }
}
