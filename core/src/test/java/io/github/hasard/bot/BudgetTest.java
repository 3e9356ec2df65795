package io.github.hasard.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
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
        "4 4 -2 -2, 1, t is 0.58",
        "4 4 -2 -3, 0, t is 0.40",
        "4 4, 1, two trials agree",
        "4, 0, one trial has no error",
        "0 0, 0, a tie"
    })
    void aRivalMustGainHalfAStandardErrorOnTheHeuristic(String gains, int chosen, String why) {
        assertThat(rivalGains(gains).search(2 * gains.split(" ", -1).length))
                .as(why)
                .isEqualTo(chosen);
    }

    @ParameterizedTest
    @CsvSource({"1 1 1 1 -4 -4 -4 -4 0 0, 10, t is -1.59", "0 0 0 0 -4 -4 -4 -4 0 0, 8, t is -2.65"})
    void afterEightTrialsARivalThatTrailsByTwoErrorsIsGivenUp(String gains, int tries, String why) {
        Wager wager = rivalGains(gains);
        assertThat(wager.search(20)).isZero();
        assertThat(wager.tries()).as(why).containsExactly(tries, tries);
    }

    @Test
    void theAnalysisGivesEachMovesVisitsAndValueWithTheChoiceFirst() {
        Wager five = higherIsBetter(5);
        Analysis analysis =
                Search.of(five).within(60).analyse(Match.start(five, Seed.of(1)).situation());
        assertThat(analysis.move()).isEqualTo(new Guess.Call(4));
        assertThat(analysis.iterations()).isEqualTo(60);
        assertThat(analysis.toString().lines())
                .containsExactly(
                        "0.031     21  number 4",
                        "0.023     21  number 3",
                        "0.016     10  number 2",
                        "0.008      4  number 1",
                        "0.000      4  number 0");
    }

    @Test
    void aUsersEvaluationIsAveragedOverEachQuarterOfTheHorizon() {
        Wager wager = higherIsBetter(2);
        var now = Match.start(wager, Seed.of(1)).situation();
        // The lines are 3, 5, 7 and 9 calls long.
        var search = Search.of(wager).within(4).withHorizon(8);
        assertThat(search.withEvaluation((line, seat) -> line.calls().size() / 16.0)
                        .analyse(now)
                        .candidates())
                .extracting(Analysis.Candidate::value)
                .containsExactly(6 / 16.0, 6 / 16.0);
        assertThatThrownBy(() -> search.withEvaluation((line, seat) -> 7).analyse(now))
                .hasMessage("An evaluation must be from 0 to 1, not 7.0.");
    }

    @Test
    void aUsersPolicyPlaysTheRolloutsAndItsMoveStandsOnATie() {
        Wager wager = new Wager(3, (move, trial) -> 0.5).advised();
        assertThat(wager.choiceOf(Search.of(wager).within(9).withRollouts((line, moves, random) -> moves.last())))
                .isEqualTo(2);
        assertThat(wager.playouts().flatMap(line -> line.calls().tail())).containsOnly(1);
        assertThatThrownBy(() -> Match.start(Guess.game(), Seed.of(1))
                        .ask(Search.of(Guess.game()).withRollouts((view, moves, random) -> new Guess.Call(9))))
                .hasMessageContaining("rollout was refused");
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
        assertThat(wager.checkpoints()).isEqualTo(settledFrom == 0 ? List.of(6, 11, 16, 21) : List.of(25));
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
