package io.github.hasard.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a search judges a game that has rounds. */
class HorizonTest {
    private static Wager inRoundsOfSeven() {
        return new Wager(2, (move, trial) -> 0.5).inRoundsOf(7);
    }

    @ParameterizedTest
    @CsvSource({"20, 7", "29, 7", "30, 7 14", "40, 7 14 21"})
    void twentyDecisionsStandForThisRoundAndEveryTenMoreForAnother(int horizon, String calls) {
        Wager wager = inRoundsOfSeven();
        var unused = wager.choiceOf(Search.of(wager).within(4).withHorizon(horizon));
        assertThat(wager.checkpoints().mkString(" ")).isEqualTo(calls);
    }

    @Test
    void aHorizonShorterThanARoundIsCountedInDecisions() {
        Wager wager = inRoundsOfSeven();
        var unused = wager.choiceOf(Search.of(wager).within(4).withHorizon(8));
        assertThat(wager.checkpoints()).containsExactly(3, 5, 7, 9);
    }

    @Test
    void aUsersEvaluationTakesNoNoticeOfRounds() {
        Wager wager = inRoundsOfSeven();
        // The lines are 11, 21, 31 and 41 calls long.
        var search = Search.of(wager)
                .within(4)
                .withEvaluation((line, seat) -> line.calls().size() / 64.0);
        assertThat(search.analyse(Match.start(wager, Seed.of(1)).situation()).candidates())
                .extracting(Analysis.Candidate::value)
                .containsExactly(26 / 64.0, 26 / 64.0);
    }

    @ParameterizedTest
    @CsvSource({
        "0.007, 0.007, 0, within the margin of 0.008",
        "0.009, 0.009, 1, past it",
        "-0.06, 0.2, 0, it gains 0.07 and the error is 0.13",
        "-0.05, 0.2, 1, it gains 0.075 and the error is 0.125"
    })
    void byRoundsARivalMustGainHalfAStandardErrorAndAMargin(double first, double second, int chosen, String why) {
        Wager wager = new Wager(2, (move, trial) -> 0.5 + move * (trial % 2 == 1 ? first : second))
                .advised()
                .inRoundsOf(7);
        assertThat(wager.search(4)).as(why).isEqualTo(chosen);
    }
}
