package io.github.hasard.edward.internal.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The quick resolver's stated weights, on an army of five stands of knights: 100 points. */
class StrengthTest {
    private final Field field = Field.usual()
            .with("garrison", "0")
            .withOnly("edward", "5 knights")
            .withArmy("edward", "priests", "0")
            .withArmy("edward", "wagons", "0")
            .withOnly("opponent", "5 knights")
            .withArmy("opponent", "priests", "0")
            .withArmy("opponent", "wagons", "0");

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            'quality': 'average';                                                100
            'quality': 'charismatic';                                            118
            'quality': 'poor';                                                   84
            'quality': 'average', 'heroes': 1;                                   115
            'quality': 'average', 'deployment': 'reserve';                       80
            'quality': 'average', 'deployment': 'column', 'arrivalTurn': 3;      79
            'quality': 'average', 'deployment': 'mid-table', 'advanceTurns': 2;  87
            'quality': 'average', 'haltedTurns': 2;                              90
            'quality': 'average', 'halfRateTurns': 3;                            88
            """, quoteCharacter = '"')
    void leadersAndDeploymentScaleACommand(String command, int strength) {
        Field changed = field.withArmy(
                "edward",
                "commands",
                "[{'leader': 'A', " + command + ", 'units': [{'troops': 'knights', 'stands': 5}]}]");
        assertThat(strength(Script.of(changed.in(Region.WALES)), Side.EDWARD)).isEqualTo(strength);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"priests; 2; 120", "wagons; [4, 1]; 115", "relics; ['a cross']; 120", "camp; 12; 90"},
            quoteCharacter = '"')
    void followersAreWorthPoints(String key, String value, int strength) {
        assertThat(strength(Script.of(field.withArmy("edward", key, value).in(Region.WALES)), Side.EDWARD))
                .isEqualTo(strength);
    }

    @Test
    void mudWeakensTheMountedAndABogHelpsThePlacer() {
        Script mud = field.draw("3D").then("4");
        assertThat(strength(mud, Side.EDWARD)).isEqualTo(80);
        assertThat(strength(mud, Side.OPPONENT)).isEqualTo(80 + 10 + 4);
    }

    @Test
    void aStormWeakensArchers() {
        Script storm = field.withOnly("opponent", "10 Welsh longbowmen")
                .draw("3S")
                .then("1 | edward: add 1 | opponent: add 1 | 6");
        assertThat(strength(storm, Side.OPPONENT)).isEqualTo(60 + 15);
    }

    @Test
    void fanaticsAreStrongerAndLateFlankersAreScaledTwice() {
        // 2 stands at 10, by 135% for morale, 86% for turn 2 and 120% for the flank: 27.9.
        assertThat(strength(field.draw("3H").then("1 | 3 | 1"), Side.OPPONENT)).isEqualTo(127);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            6H;  4 | 1;                             14; 10 and the length
            9S;  3 4;                               22; 15 and a tenth of 70
            10H; 2 6 | 1;                           23; 15 and the steep part
            """)
    void aFeatureIsWorthItsWeightAndItsRolledSizeToThePlacer(String card, String dice, int worth, String why) {
        assertThat(strength(field.draw(card).then(dice), Side.OPPONENT)).as(why).isEqualTo(100 + worth);
    }

    @ParameterizedTest
    @CsvSource({"baseline-right, 34", "left-flank-own-half, 41"})
    void aSecretFlankCountsOnlyForThoseWhoKnowOfIt(String entry, int hobilars) {
        // 2 stands at 11 and a hero at 15, by 93% for turn 1, are 34.4, or 41.3 on a flank. The ditch is 20 less 3.
        Script jack = field.draw("JS").then("1 | 1 | opponent: enter " + entry + " | 1 | 1 | opponent: ditch | 3");
        assertThat(strength(jack, Side.OPPONENT)).isEqualTo(100 + hobilars + 17);
        assertThat(jack.match().view(Side.EDWARD.seat()).strength(Side.OPPONENT))
                .containsExactly(100 + 34 + 17);
    }

    @Test
    void latePriestsCountForLess() {
        Field late = field.withArmy("edward", "priests", "10").withArmy("edward", "priestsArrivalTurn", "3");
        assertThat(strength(Script.of(late.in(Region.WALES)), Side.EDWARD)).isEqualTo(100 + 79);
    }

    private static int strength(Script script, Side side) {
        return script.match().view(side.seat()).strength(side).get();
    }
}
