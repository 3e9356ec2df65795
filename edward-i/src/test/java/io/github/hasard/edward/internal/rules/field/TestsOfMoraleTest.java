package io.github.hasard.edward.internal.rules.field;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.FieldUnit;
import io.github.hasard.edward.field.FightEvent;
import io.github.hasard.edward.field.Skirmish;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a test of morale needs, and what follows a rout. Warriors pass on 5, and the opponent's general adds nothing. */
class TestsOfMoraleTest {
    private static final String ARCHERS = "E Welsh longbowmen 6 at 9,3 |";

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            9,12;  9,8;              open;  5
            10,12; 9,8;              open;  6
            9,12;  9,8,'weary':true; open;  6
            9,12;  9,8;              ridge; 3
            """)
    void aUnitIsSteadierNearItsGeneralFreshAndOnStrongGround(String general, String unit, String ground, int needs) {
        var shot = Skirmish.of(
                        ARCHERS + "O Islesmen 4 at " + general + "| O Scottish spearmen 6 at " + unit,
                        "'ground':{'9,8':'" + ground + "'}")
                .orders("", "")
                .then("10 10 10");
        assertThat(shot.roll()).isEqualTo("O2 tests for " + needs + "+");
    }

    @Test
    void aUnitThatLosesItsLastFigureTakesNoTest() {
        var shot = Skirmish.of(ARCHERS + "O Islesmen 9 at 1,12 | O Scottish spearmen 2 at 9,8,'figures':3")
                .orders("", "")
                .then("10 10 10");
        assertThat(shot.field().turn()).isEqualTo(2);
        assertThat(shot.events(FightEvent.Removed.class).map(FightEvent.Removed::figures))
                .containsExactly(0);
    }

    @Test
    void aRoutInCloseCombatSpreadsToWaveringFriendsAndCostsTheGeneralAQuality() {
        var fled = Skirmish.of("E Islesmen 2 at 9,7 | O Scottish spearmen 2 at 9,8,'disorder':2"
                        + "| O Scottish spearmen 2 at 11,8,'disorder':2 | O Islesmen 9 at 1,12")
                .orders("", "")
                .then("10 10 | 1 1 | 1 | 1");
        assertThat(List.of("O1", "O2").map(label -> fled.unit(label).status())).containsOnly(FieldUnit.Status.ROUTED);
        assertThat(fled.events(FieldEvent.GeneralShaken.class).head().quality()).isEqualTo(Quality.POOR);
        assertThat(fled.events(FieldEvent.GeneralJoined.class)
                        .map(joined -> joined.unit().label()))
                .containsExactly("O2", "O3");
    }

    @Test
    void aTestThatABlessingUndoesReportsTheDisorderAsItWas() {
        var twice = Skirmish.of(ARCHERS + "O Scottish spearmen 6 at 9,8,'disorder':2", "'opponent':{'blessings':1}")
                .orders("", "")
                .then("7 7 7 | 4 | 4");
        assertThat(twice.events(FightEvent.Tested.class).map(FightEvent.Tested::disorder))
                .containsExactly(2, 3);
    }
}
