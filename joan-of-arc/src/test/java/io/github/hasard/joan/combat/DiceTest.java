package io.github.hasard.joan.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.hasard.data.Json;
import io.github.hasard.joan.JoanOfArc;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceTest {

    @ParameterizedTest
    @CsvSource({"BLACK,1,2,0,3,0", "RED,2,2,1,1,0", "YELLOW,0,1,2,1,2", "WHITE,0,2,1,2,1"})
    void eachDieHasTheFacesOfTheBaseGame(CombatDie colour, int kill, int disrupt, int push, int shield, int blank) {
        Seq<Pip> faces = JoanOfArc.dice().die(colour).faces();
        assertThat(List.of(Face.values()).map(face -> faces.count(new Pip(colour, face)::equals)))
                .containsExactly(kill, disrupt, push, shield, blank);
    }

    /** Of six faces, a black die has 3 Shields, a red or yellow one 1, and a white one 2. */
    @Test
    void theExpectedShieldsOfAHandfulAreTheSumOfItsDices() {
        assertThat(JoanOfArc.dice().expected(new CombatDice(2, 3, 4, 5), Face.SHIELD))
                .isCloseTo((2 * 3 + 3 + 4 + 5 * 2) / 6.0, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"B", "W", "BRYW", "BBBRRYWWW", "BRRRYYYW", "BBBB", "RRRR", "YYYY", "WWWW", "BRRRRRW"})
    void aHandfulIsThrownBlackFirstThenRedYellowAndWhite(String letters) {
        assertThat(JoanOfArc.dice()
                        .roll(CombatDice.parse(letters))
                        .sample(new Random(1))
                        .map(pip -> pip.die().letter())
                        .mkString())
                .isEqualTo(letters);
    }

    @Test
    void handfulsAddUpByColour() {
        CombatDice sum = CombatDice.parse("BRRYW").plus(CombatDice.parse("wwyyyrbb"));
        assertThat(sum).isEqualTo(new CombatDice(3, 3, 4, 3));
        assertThat(sum.size()).isEqualTo(13);
        assertThat(sum.toJson()).isEqualTo(Json.of("BBBRRRYYYYWWW"));
        assertThat(CombatDice.parse("R".repeat(40)).size()).isEqualTo(40);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2R 1W       | RRW
            2r1j        | RRY
            1 N, 2 x W  | BWW
            R + 0W + 1B | BR
            """)
    void aHandfulMayBeCountedAndMayUseTheFrenchInitials(String typed, String initials) {
        assertThat(CombatDice.parse(typed)).hasToString(initials);
    }

    @ParameterizedTest
    @CsvSource({"R2", "2", "1000R", "41R", "20R 21W", "2 1R", "-R"})
    void aCountComesBeforeItsColourAndStaysWithinTheLimit(String typed) {
        assertThatThrownBy(() -> CombatDice.parse(typed)).hasMessageContaining("handful");
    }

    @ParameterizedTest
    @EnumSource(CombatDie.class)
    void aHandfulCannotOweDice(CombatDie colour) {
        assertThatThrownBy(() -> CombatDice.NONE.plus(colour, -1)).hasMessageContaining("cannot be negative");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0|KILL|1 Kill, 2 Disrupts, 2 Pushes
            1|DISRUPT|2 Disrupts, 2 Pushes
            2|DISRUPT|1 Disrupt, 2 Pushes
            4|PUSH|1 Push
            6|BLANK|nothing
            """)
    void eachShieldCancelsTheWorstHitThatIsLeft(int shields, Face worst, String left) {
        Hits hits = new Hits(1, 2, 2).lessShields(shields);
        assertThat(hits).hasToString(left);
        assertThat(hits.worst()).isEqualTo(worst);
    }

    @Test
    void hitsAreOrderedByKillsThenDisruptsThenPushes() {
        assertThat(JoanOfArc.dice()
                        .odds(CombatDice.parse("R"), CombatDice.NONE)
                        .outcomes()
                        .sorted())
                .containsExactly(Hits.NONE, new Hits(0, 0, 1), new Hits(0, 1, 0), new Hits(1, 0, 0));
    }

    @Test
    void diceOnTheTableAreSortedByColourAndThenByFace() {
        assertThat(List.of(
                                new Pip(CombatDie.WHITE, Face.DISRUPT),
                                new Pip(CombatDie.RED, Face.PUSH),
                                new Pip(CombatDie.RED, Face.KILL))
                        .sorted()
                        .mkString(" "))
                .isEqualTo("red-kill red-push white-disrupt");
    }
}
