package io.github.hasard.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Arena;
import io.github.hasard.bot.Bots;
import io.github.hasard.bot.Standings;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How strong the search bot is at its default budget, and at 100 ms. Its thinking time is printed, and not tested. */
@Tag("soak")
class SearchSoakTest {
    private static final int GAMES = 100;
    private static final Seed SEED = Seed.of(1);

    private final LongAdder nanos = new LongAdder();
    private final LongAdder decisions = new LongAdder();

    @ParameterizedTest
    @CsvSource({
        "joan-of-arc/meung, 90",
        "joan-of-arc/compiegne, 90",
        "un-pour-tous/skirmish, 90",
        "joan-of-arc/chinon, 75",
        "joan-of-arc/liberation, 75"
    })
    void searchBeatsRandomPlay(String id, int wins) {
        assertThat(against("random", Catalogue.game(id)).wins()).isGreaterThanOrEqualTo(wins);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "joan-of-arc/meung",
                "joan-of-arc/compiegne",
                "un-pour-tous/skirmish",
                "joan-of-arc/chinon",
                "joan-of-arc/liberation"
            })
    void searchScoresSixtyPercentAgainstTheHeuristic(String id) {
        Standings.Score score = against("heuristic", Catalogue.game(id));
        assertThat(score.wins() + score.draws() / 2.0).isGreaterThanOrEqualTo(60);
    }

    /** It takes an hour or so, and wants the machine to itself, as its budget is real time. */
    @ParameterizedTest
    @CsvSource({
        "joan-of-arc/meung, 80",
        "joan-of-arc/compiegne, 80",
        "joan-of-arc/chinon, 80",
        "joan-of-arc/liberation, 80",
        "un-pour-tous/skirmish, 70"
    })
    void atATenthOfASecondSearchOutscoresTheHeuristic(String id, int least) {
        Standings.Score score = timedAgainstTheHeuristic(Catalogue.game(id));
        System.out.println(id + " at 100 ms: " + score);
        assertThat(score.wins() + score.draws() / 2.0).isGreaterThanOrEqualTo(least);
    }

    private static <S, V extends View> Standings.Score timedAgainstTheHeuristic(Game<S, V> game) {
        return Arena.of(game, SEED)
                .enter("search", Catalogue.builtIn(game, "search:100ms"))
                .enter("heuristic", Bots.heuristic(game))
                .paired()
                .play(GAMES)
                .scores()
                .head();
    }

    @Test
    void asEdwardSearchWinsMoreCampaignsThanTheHeuristic() {
        int search = campaignsWon(timed(EdwardI.campaign()));
        int heuristic = campaignsWon(Bots.heuristic(EdwardI.campaign()));
        report("edward-i: search wins " + search + ", heuristic " + heuristic);
        assertThat(search).isGreaterThan(heuristic);
    }

    private static int campaignsWon(Bot<EdwardView> edward) {
        var game = EdwardI.campaign();
        return List.range(0, GAMES)
                .count(number -> Match.start(game, SEED.branch(number))
                        .playOut(edward, Bots.heuristic(game))
                        .result()
                        .isWonBy(game.seat("edward")));
    }

    private <S, V extends View> Standings.Score against(String rival, Game<S, V> game) {
        Standings standings = Arena.of(game, SEED)
                .enter("search", timed(game))
                .enter(rival, Catalogue.builtIn(game, rival))
                .play(GAMES);
        report(game.id() + " against " + rival + ": " + standings.scores().head());
        assertThat(standings.endings().keySet()).doesNotContain("forfeit");
        return standings.scores().head();
    }

    private <S, V extends View> Bot<V> timed(Game<S, V> game) {
        var threads = ManagementFactory.getThreadMXBean();
        Bot<V> search = Bots.search(game);
        return (view, moves, random) -> {
            long start = threads.getCurrentThreadCpuTime();
            Move move = search.choose(view, moves, random);
            nanos.add(threads.getCurrentThreadCpuTime() - start);
            decisions.increment();
            return move;
        };
    }

    private void report(String result) {
        System.out.printf(Locale.ROOT, "%s, %.1f ms a decision%n", result, nanos.sum() / 1e6 / decisions.sum());
    }
}
