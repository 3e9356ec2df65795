package io.github.hasard.unpourtous.internal.load;

import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.game.Game;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.AftermathState;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.campaign.Deeds;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.warband.Roster;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static final Roster GUARDS = RULES.roster("guards");

    private static Game<AftermathState, AftermathView> reported(String report) {
        var game = UnPourTous.aftermath(GUARDS, Report.defeat());
        return game.with(game.setup().withOptions(game.setup().options().with("report", json(report))));
    }

    @Test
    void aReportIsTheSameHoweverItsNamesAndNumbersAreTyped() {
        Report report = Report.victory()
                .against(61)
                .withFallen("Odon")
                .with("Valcourt", Deeds.none().withVictims(2).withDuelsWon(1).withLamed(true));
        assertThat(reported("""
                        {'Members': [{'name': 'ODON ', 'Out of action': 'yes'}, // shot
                                     {'Duels Won': '1', 'victims': ' 2', 'lamed': true, 'name': 'valcourt'},],
                         'enemy_renown': '61', 'WON': 'true'}
                        """).start())
                .isEqualTo(UnPourTous.aftermath(GUARDS, report).start());
    }

    @Test
    void everyFaultInAReportIsGivenAtOnceWithItsLine() {
        assertThatThrownBy(() -> reported("""
                        {'members': [
                          {'name': 'Valcour'},
                          {'name': 'Odon', 'duels-won': 1},
                          {'name': 'odon', 'victims': -1, 'lame': true}]}
                        """))
                .hasMessageContainingAll(
                        "\"won\" is missing",
                        "test.json:2:",
                        "Did you mean \"Valcourt\"?",
                        "test.json:3:",
                        "is a henchman",
                        "test.json:4:",
                        "reported twice",
                        "from 0 to 200",
                        "Did you mean \"lamed\"?");
    }

    @Test
    void aReportNamesOnlyThoseWhoDidOrSufferedSomething() {
        assertThat(Report.defeat().withVictims("Odon", 1).withVictims("Odon", 0))
                .isEqualTo(Report.defeat());
    }
}
