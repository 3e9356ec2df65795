package io.github.hasard.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.toy.Guess;
import io.vavr.Tuple;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the search spends its iterations, and when it overrules the game's heuristic. */
class BudgetTest {
    private static Wager higherIsBetter(int moves) {
        return new Wager(moves, (move, trial) -> move / 128.0);
    }

    /** The heuristic's move is worth a half, and its one rival so many eighths more in each trial. */
    private static Wager rivalGains(String eighths) {
        String[] gains = eighths.split(" ", -1);
        return new Wager(2, (move, trial) -> 0.5 + move * Integer.parseInt(gains[trial]) / 8.0).advised();
    }

    @Test
    void anOnlyMoveTakesNoThought() {
        Wager wager = higherIsBetter(1);
        assertThat(wager.search(100)).isZero();
        assertThat(wager.playouts()).isEmpty();
    }

    @Test
    void eachRoundHasAnEqualShareOfTheBudgetAndDropsTheWorseHalf() {
        // Three rounds of 24: eight moves have 3 tries each, four have 6 more, and two have 12 more.
        Wager eight = higherIsBetter(8);
        assertThat(eight.search(72)).isEqualTo(7);
        assertThat(eight.tries()).containsExactly(3, 3, 3, 3, 9, 9, 21, 21);
        // Five moves have 20 of 60, the better three 18 of the 40 left, and the best two the last 22.
        Wager five = higherIsBetter(5);
        assertThat(five.search(60)).isEqualTo(4);
        assertThat(five.tries()).containsExactly(4, 4, 10, 21, 21);
    }

    @Test
    void theHeuristicsMoveIsTriedBesideEveryRivalAndOutOfTheSameBudget() {
        // Two rounds of 15: four rivals and the heuristic's move have 3 tries, then two and it have 5.
        Wager wager = higherIsBetter(5).advised();
        assertThat(wager.search(30)).isEqualTo(4);
        assertThat(wager.tries()).containsExactly(8, 3, 3, 8, 8);
    }

    @Test
    void theDefaultBudgetIsSixtyFourIterations() {
        Wager wager = higherIsBetter(2);
        assertThat(wager.choiceOf(Bots.search(wager))).isEqualTo(1);
        assertThat(wager.tries()).containsExactly(32, 32);
    }

    @ParameterizedTest
    @CsvSource({"7, 2", "9, 3", "10, 4"})
    void aSmallBudgetTriesOnlyAsManyMovesAsItCanTryInEveryRound(int iterations, int tried) {
        Wager wager = higherIsBetter(100);
        assertThat(wager.search(iterations)).isEqualTo(wager.tries().lastIndexWhere(tries -> tries > 0));
        assertThat(wager.tries().filter(tries -> tries > 0)).hasSize(tried);
        assertThat(wager.playouts().size()).isLessThanOrEqualTo(iterations);
    }

    @ParameterizedTest
    @CsvSource({
        "4 4 4 -2, 1, t is 1.67",
        "4 4 4 -3, 0, t is 1.29",
        "4 4, 1, two trials agree",
        "4, 0, one trial has no error",
        "0 0, 0, a tie"
    })
    void aRivalMustGainOneAndAHalfStandardErrorsOnTheHeuristic(String gains, int chosen, String why) {
        assertThat(rivalGains(gains).search(2 * gains.split(" ", -1).length))
                .as(why)
                .isEqualTo(chosen);
    }

    @ParameterizedTest
    @CsvSource({"2 2 -4 -4 4 4, 6, t is -0.58", "2 -2 -2 -2 4 4, 4, t is -1"})
    void afterFourTrialsARivalThatTrailsByThreeQuartersOfAnErrorIsGivenUp(String gains, int tries, String why) {
        Wager wager = rivalGains(gains);
        assertThat(wager.search(12)).isZero();
        assertThat(wager.tries()).as(why).containsExactly(tries, tries);
    }

    @Test
    void everyMoveOfATrialMeetsTheSameDiceAndEachTrialNewOnes() {
        Wager wager = higherIsBetter(2);
        assertThat(wager.search(6)).isEqualTo(1);
        assertThat(wager.playouts()
                        .map(line -> Tuple.of(line.trial(), line.dice()))
                        .distinct())
                .hasSize(3);
        assertThat(wager.playouts().flatMap(Wager.Line::dice).distinct()).hasSize(3 * 2);
    }

    @ParameterizedTest
    @CsvSource({"0, 21", "25, 25"})
    void aPlayoutFollowsTheHeuristicForTwentyDecisionsOrUntilTheActionIsSettled(int settledFrom, int calls) {
        Wager wager = higherIsBetter(2).advised().settledFrom(settledFrom);
        assertThat(wager.search(4)).isEqualTo(1);
        assertThat(wager.playouts().map(line -> line.calls().tail())).containsOnly(List.fill(calls - 1, 0));
    }

    @Test
    void withNoHeuristicAPlayoutChoosesAtRandom() {
        Wager wager = higherIsBetter(2);
        assertThat(wager.search(8)).isEqualTo(1);
        assertThat(wager.playouts().flatMap(line -> line.calls().tail())).contains(0, 1);
    }

    @Test
    void theHeuristicBotIsTheGamesOwnIfItHasOne() {
        Wager advised = higherIsBetter(3).advised();
        assertThat(advised.choiceOf(Bots.heuristic(advised))).isZero();
        assertThatThrownBy(() -> Bots.heuristic(Guess.game())).hasMessage("guess has no heuristic bot.");
    }
}
