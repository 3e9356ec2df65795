package io.github.hasard.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.hasard.bot.Standings.Score;
import io.github.hasard.game.Seed;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class RatingTest {
    /** A crosstable from the wins, draws and losses of each entrant against each later one. */
    private static Seq<Rating> fit(int size, int[]... results) {
        Seq<Array<Integer>> pairs = Array.range(0, size).combinations(2);
        return Rating.fit(Array.tabulate(
                size,
                i -> Array.tabulate(size, j -> {
                    int[] met = i.equals(j)
                            ? new int[3]
                            : results[pairs.indexOf(Array.of(i, j).sorted())];
                    return new Score("bot " + j, met[i < j ? 0 : 2], met[1], met[i < j ? 2 : 0]);
                })));
    }

    @Test
    void twoBotsDifferByTheLogOfTheOddsOfTheirScore() {
        // With the drawn game that is added the score is 75 of 100, whose log odds have a variance of 1 / 75 + 1 / 25.
        Seq<Rating> ratings = fit(2, new int[] {70, 9, 20});
        double doubt = 1.96 * 200 / Math.log(10) * Math.sqrt(1 / 75.0 + 1 / 25.0);
        assertThat(ratings.head().elo()).isCloseTo(200 * Math.log10(3), within(1e-6));
        assertThat(ratings.last().high()).isCloseTo(-200 * Math.log10(3) + doubt, within(0.01));
        assertThat(ratings.head()).hasToString("+95 (+56 to +135)").returns("bot 0", Rating::name);
    }

    @Test
    void threeBotsGetTheRatingsAndIntervalsThatSciPyFinds() {
        // By Nelder and Mead's search of the likelihood, and its Hessian by finite differences.
        Seq<Rating> ratings = fit(3, new int[] {60, 10, 30}, new int[] {20, 0, 0}, new int[] {25, 5, 10});
        assertThat(ratings.toJavaStream().mapToDouble(Rating::elo).toArray())
                .containsExactly(new double[] {145.534, 19.903, -165.437}, within(0.001));
        assertThat(ratings.toJavaStream()
                        .mapToDouble(each -> each.high() - each.elo())
                        .toArray())
                .containsExactly(new double[] {53.643, 45.509, 71.398}, within(0.001));
    }

    @Test
    void aCleanSweepHasAFiniteRating() {
        assertThat(fit(2, new int[] {1_000_000, 0, 0}).head().elo())
                .isCloseTo(200 * Math.log10(2_000_001), within(1e-3));
    }

    @Test
    void theIntervalsHoldTheTrueRatingNineteenTimesInTwenty() {
        double[] truth = {120, -20, -100};
        RandomGenerator random = Seed.of(1).generator();
        int held = 0;
        for (int tournament = 0; tournament < 1000; tournament++) {
            int[][] results = Array.range(0, 3)
                    .combinations(2)
                    .map(pair -> {
                        double chance = 1 / (1 + Math.pow(10, (truth[pair.last()] - truth[pair.head()]) / 400));
                        int wins = List.range(0, 100).count(game -> random.nextDouble() < chance);
                        return new int[] {wins, 0, 100 - wins};
                    })
                    .toJavaArray(int[][]::new);
            Rating first = fit(3, results).head();
            held += first.low() < truth[0] && truth[0] < first.high() ? 1 : 0;
        }
        // Three standard errors either way.
        assertThat(held).isBetween(929, 971);
    }
}
