package io.github.hasard.edward;

import static org.assertj.core.api.Assertions.assertThat;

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

    private static int strength(Script script, Side side) {
        return script.match().view(side.seat()).strength(side).get();
    }
}
