package io.github.hasard.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Arena;
import io.github.hasard.bot.Bots;
import io.github.hasard.bot.Standings;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import java.util.Locale;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The heuristics against the bots that try to exploit them, and against themselves. It prints what docs/bots.md reports. */
@Tag("soak")
class StrengthSoakTest {
    private static final int GAMES = 400;

    /** The dice count for more in a skirmish, so its margins are narrower. */
    private static final int SKIRMISHES = 4000;

    static Seq<Tunable<?>> games() {
        return Tunable.ALL;
    }

    @ParameterizedTest
    @MethodSource("games")
    <V extends View> void theHeuristicScoresSixtyPercentAgainstEachTrick(Tunable<V> tunable) {
        var softly = new SoftAssertions();
        tunable.tricks().forEach((name, trick) -> {
            double score = percent(
                    tunable + " against " + name, play(tunable, trick).scores().head());
            softly.assertThat(score).as(name).isGreaterThanOrEqualTo(60);
        });
        softly.assertAll();
    }

    @ParameterizedTest
    @MethodSource("games")
    <V extends View> void betweenHeuristicsEachSideScoresAQuarterAtLeast(Tunable<V> tunable) {
        String side = tunable.game().sides().head();
        Standings standings = Arena.of(tunable.game(), Seed.of(1))
                .enter("one", Bots.heuristic(tunable.game()))
                .enter("other", Bots.heuristic(tunable.game()))
                .play(GAMES);
        Standings.Score score = standings
                .scoresAs(side)
                .reduce((one, other) -> new Standings.Score(
                        side, one.wins() + other.wins(), one.draws() + other.draws(), one.losses() + other.losses()));
        assertThat(percent(tunable + " as " + side, score)).isBetween(25.0, 75.0);
    }

    @Test
    void theEnglishAbductTheKingFromFrenchWhoGiveNoOrders() {
        assertThat(abductions(Tunable.of("joan-of-arc/chinon"))).isGreaterThanOrEqualTo(GAMES / 20);
    }

    private static <V extends View> int abductions(Tunable<V> chinon) {
        return play(chinon, chinon.tricks().get("passive").get()).endings().getOrElse("abduction", 0);
    }

    private static <V extends View> Standings play(Tunable<V> tunable, Bot<V> rival) {
        Standings standings = Arena.of(tunable.game(), Seed.of(1))
                .enter("heuristic", Bots.heuristic(tunable.game()))
                .enter("rival", rival)
                .paired()
                .play(tunable.game().id().endsWith("skirmish") ? SKIRMISHES : GAMES);
        assertThat(standings.forfeits()).containsOnly(0);
        return standings;
    }

    private static double percent(String what, Standings.Score score) {
        int games = score.wins() + score.draws() + score.losses();
        double percent = 100 * (score.wins() + score.draws() / 2.0) / games;
        System.out.printf(Locale.ROOT, "%s: %.1f%% of %d games, %d drawn%n", what, percent, games, score.draws());
        return percent;
    }
}
