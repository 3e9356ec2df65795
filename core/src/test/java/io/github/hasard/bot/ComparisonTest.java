package io.github.hasard.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Seed;
import io.github.hasard.toy.Nim;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComparisonTest {
    private static final Bot<Nim.Pile> PERFECT =
            (pile, moves, random) -> moves.get(pile.sticks() % 4 == 0 ? random.nextInt(3) : pile.sticks() % 4 - 1);

    private final Arena<Nim.Pile, Nim.Pile> nim = Arena.of(new Nim(13), Seed.of(1));

    /** The ratios are from SciPy's SLSQP, which maximised each likelihood over the five chances. */
    @ParameterizedTest
    @CsvSource({"10 20 40 25 15, 0.760494", "0 0 12 0 3, 0.838630", "9 4 6 2 0, -1.243632"})
    void theEvidenceIsTheRatioOfTheGreatestLikelihoods(String pairs, double ratio) {
        var test = new Sprt(0, 20);
        List.of(pairs.split(" ", -1))
                .forEachWithIndex((count, halves) ->
                        List.range(0, Integer.parseInt(count)).forEach(pair -> test.add(halves / 2.0)));
        assertThat(test.evidence()).isCloseTo(ratio, within(1e-5));
    }

    /** The share of tests that err, when the first bot's true gain is one of the two, and a seed decides some pairs. */
    private static double errors(double worthwhile, boolean isWorthwhile, double fated, double draws, int tests) {
        RandomGenerator random = Seed.of(7).generator();
        double score = 1 / (1 + Math.pow(10, isWorthwhile ? -worthwhile / 400 : 0));
        double wins = (score - fated / 2) / (1 - fated) - draws / 2;
        int wrong = 0;
        for (int i = 0; i < tests; i++) {
            var test = new Sprt(0, worthwhile);
            while (test.isOpen()) {
                test.add(
                        random.nextDouble() < fated
                                ? 1
                                : random.doubles(2)
                                        .map(luck -> luck < wins ? 1 : luck < wins + draws ? 0.5 : 0)
                                        .sum());
            }
            wrong += test.evidence() > 0 == isWorthwhile ? 0 : 1;
        }
        return (double) wrong / tests;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eitherErrorComesAboutOneTimeInTwenty(boolean isWorthwhile) {
        assertThat(errors(80, isWorthwhile, 0.2, 0.1, 1000)).isBetween(0.02, 0.065);
    }

    @Tag("soak")
    @ParameterizedTest
    @CsvSource({"20, 0, 0", "20, 0.5, 0.1", "20, 0.9, 0", "50, 0, 0.6", "200, 0, 0"})
    void theErrorsStayThereWhateverThePairsAreLike(double worthwhile, double fated, double draws) {
        double passed = errors(worthwhile, false, fated, draws, 4000);
        double failed = errors(worthwhile, true, fated, draws, 4000);
        System.out.println(List.of(worthwhile, fated, draws) + " wrongly passed " + passed + ", failed " + failed);
        assertThat(List.of(passed, failed)).allMatch(share -> share < 0.06);
    }

    @Test
    void itStopsAtTheSamePairOnAnyNumberOfThreadsAndReportsOnlyWhatCounted() {
        var arena = nim.enter("perfect", PERFECT).enter("random", Bots.random());
        var reported = new ArrayList<Bout>();
        Comparison alone = arena.onThreads(1).compare(0, 50, 10_000);
        assertThat(arena.onThreads(4).reportingTo(reported::add).compare(0, 50, 10_000))
                .isEqualTo(alone);
        assertThat(reported).containsExactlyElementsOf(alone.standings().bouts());
        assertThat(alone.isStronger()).isTrue();
        assertThat(alone.standings()).isEqualTo(arena.paired().play(reported.size()));
        assertThat(arena.compare(0, 50, reported.size() - 1).isClear()).isFalse();
    }

    @Test
    void aBotIsNoStrongerThanItself() {
        // Every pair is even. The likeliest way to score s puts 2 - 2s on that, and ln(19) / -ln(2 - 2s) is 19.1 for 50
        // Elo.
        Comparison test =
                nim.enter("a", Bots.random()).enter("b", Bots.random()).compare(0, 50, 1000);
        assertThat(test).returns(true, Comparison::isClear).returns(false, Comparison::isStronger);
        assertThat(test.pairs()).containsExactly(0, 0, 20, 0, 0);
    }

    @Test
    void itNeedsTwoBotsAndTwoGainsInOrder() {
        var two = nim.enter("a", PERFECT).enter("b", PERFECT);
        assertThatThrownBy(() -> two.compare(20, 0, 10)).hasMessageContaining("the smaller first");
        assertThatThrownBy(() -> two.enter("c", PERFECT).compare(0, 20, 10)).hasMessageContaining("of two bots");
    }
}
