package io.github.hasard.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.effect.Position;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Estimate;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.github.hasard.toy.Errand;
import io.github.hasard.toy.Guess;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class ArenaTest {
    private static final Bot<View> FIRST = (view, moves, random) -> moves.head();

    private final Arena<Position<Guess.Board>, Guess.Sight> empty = Arena.of(Guess.game(), Seed.of(5));
    private final Arena<Position<Guess.Board>, Guess.Sight> arena =
            empty.enter("a", Bots.random()).enter("b", Bots.random());

    @Test
    void botsChangeSidesEachGame() {
        // When both always call 1, the seeker always wins.
        Standings standings = empty.enter("a", FIRST).enter("b", FIRST).play(5);
        assertThat(standings.scores())
                .containsExactly(new Standings.Score("a", 2, 0, 3), new Standings.Score("b", 3, 0, 2));
        assertThat(standings.winsOf("seeker")).isEqualTo(5);
        assertThat(standings.endings()).isEqualTo(TreeMap.of("points", 5));
        assertThat(standings.decisions()).isEqualTo(5 * 8);
    }

    @Test
    void anyNumberOfThreadsAndAnySplitGivesTheSameGames() {
        Standings whole = arena.onThreads(1).play(60);
        assertThat(arena.onThreads(3).play(60)).isEqualTo(whole);
        assertThat(arena.play(25, 35).plus(arena.play(25))).isEqualTo(whole);
        assertThat(whole.bouts().map(Bout::seed)).doesNotHaveDuplicates();
        assertThatThrownBy(() -> whole.plus(arena.play(59, 2))).hasMessageContaining("twice");
    }

    @Test
    void anyGameCanBePlayedAgainFromItsNumberOrItsSeed() {
        Bout bout = arena.play(10).bouts().get(7);
        assertThat(arena.replay(7).result()).isEqualTo(bout.result());
        assertThat(Match.start(Guess.game(), bout.seed()).playOut(Bots.random()).record())
                .isEqualTo(arena.replay(7).record());
    }

    @Test
    void aBotThatThrowsOrCheatsForfeitsThatGameAndTheRestGoOn() {
        Bot<View> faulty = (view, moves, random) -> {
            if (view.seat().equals(Guess.HIDER)) {
                throw new IllegalStateException("lost my place");
            }
            return new Guess.Call(9);
        };
        Standings standings =
                empty.enter("faulty", faulty).enter("sound", FIRST).play(4);
        assertThat(standings.scores().last().wins()).isEqualTo(4);
        assertThat(standings.bouts().get(0).result().summary()).contains("faulty forfeits as hider", "lost my place");
        assertThat(standings.bouts().get(1).result().summary()).contains("faulty forfeits as seeker", "number 9");
    }

    @Test
    void aGameWithNoWinnerIsADrawForBoth() {
        Standings drawn = Arena.of(Errand.of("", new Errand.Write(0)), Seed.of(1))
                .enter("a", FIRST)
                .enter("b", FIRST)
                .play(3);
        assertThat(drawn.scores())
                .containsExactly(new Standings.Score("a", 0, 3, 0), new Standings.Score("b", 0, 3, 0));
        assertThat(drawn.winsOf("red")).isZero();
    }

    @Test
    void aWinRateCountsDrawsAmongTheGames() {
        assertThat(new Standings.Score("a", 5, 2, 3).winRate()).isEqualTo(new Estimate(5, 10));
    }

    @Test
    void eachGameIsReportedOnce() {
        var reported = new ArrayList<Bout>();
        Standings standings = arena.onThreads(1).reportingTo(reported::add).play(3, 4);
        assertThat(reported).containsExactlyElementsOf(standings.bouts());
        assertThat(standings.bouts().map(Bout::number)).containsExactly(3, 4, 5, 6);
        assertThat(arena.play(0).bouts()).isEmpty();
    }

    @Test
    void aForfeitIsLostWithNoScore() {
        Result result = empty.enter("mute", (view, moves, random) -> null)
                .enter("b", FIRST)
                .play(1)
                .bouts()
                .head()
                .result();
        assertThat(result).returns("forfeit", Result::ending).returns(List.of("seeker"), Result::winners);
        assertThat(result.scores()).containsExactly(Tuple.of("hider", 0), Tuple.of("seeker", 0));
    }

    @Test
    void impossibleRequestsAreRefused() {
        assertThatThrownBy(() -> arena.onThreads(0)).hasMessageContaining("at least one thread");
        assertThatThrownBy(() -> arena.play(-1, 2)).hasMessageContaining("Cannot play");
        assertThatThrownBy(() -> arena.play(2, -1)).hasMessageContaining("Cannot play");
        assertThatThrownBy(() -> arena.play(Integer.MAX_VALUE, 1)).hasMessageContaining("Cannot play");
        assertThatThrownBy(() -> arena.play(1).plus(new Standings(List.of("x", "y"), List.empty())))
                .hasMessageContaining("different entrants");
    }

    @Test
    void eachSideNeedsOneBot() {
        assertThatThrownBy(() -> empty.enter("alone", FIRST).play(2))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("hider, seeker");
    }

    @Test
    void aGamesSeedIsItsNumbersBranchAndAPairSharesOne() {
        Seed seed = Seed.of(5);
        assertThat(arena.play(3).bouts().map(Bout::seed))
                .containsExactly(seed.branch(0), seed.branch(1), seed.branch(2));
        Standings pairs = arena.paired().play(4);
        assertThat(pairs.bouts().map(Bout::seed))
                .containsExactly(seed.branch(0), seed.branch(0), seed.branch(1), seed.branch(1));
        assertThat(pairs.bouts().map(bout -> bout.sides().head()))
                .containsExactly("hider", "seeker", "hider", "seeker");
        assertThat(arena.paired().play(1).plus(arena.paired().play(1, 3))).isEqualTo(pairs);
    }

    @Test
    void inARoundRobinEveryTwoBotsMeetFromBothSides() {
        // Two who call 1 each win as the seeker. One who calls 3 wins as the hider against them, and loses as the
        // seeker.
        var league = empty.enter("a", FIRST).enter("b", FIRST).enter("c", (view, moves, random) -> moves.last());
        Standings standings = league.play(4);
        assertThat(standings.scoresAs("seeker").map(Standings.Score::wins)).containsExactly(2, 2, 0);
        assertThat(standings.scoresAs("hider").map(Standings.Score::wins)).containsExactly(2, 2, 4);
        assertThat(standings.scores().last()).isEqualTo(new Standings.Score("c", 4, 0, 4));
        assertThat(standings.crosstable().head())
                .containsExactly(
                        new Standings.Score("a", 0, 0, 0),
                        new Standings.Score("b", 2, 0, 2),
                        new Standings.Score("c", 2, 0, 2));
        assertThat(standings.bouts().map(Bout::seed).distinct()).hasSize(6);
        assertThat(league.play(3, 1).plus(league.play(3))).isEqualTo(standings);
        assertThat(league.replay(7).result()).isEqualTo(standings.bouts().get(7).result());
    }

    @Test
    void aForfeitCountsAgainstTheBotThatFailedAndIsInTheMatchThatIsWatched() {
        var watched = new ArrayList<GameRecord>();
        var league = arena.enter("mute", (view, moves, random) -> null).onThreads(1);
        Standings standings =
                league.watchedBy((bout, match) -> watched.add(match.record())).play(2);
        assertThat(standings.forfeits()).containsExactly(0, 0, 4);
        assertThat(standings.ratings().minBy(Rating::elo).get().name()).isEqualTo("mute");
        assertThat(watched.get(1).entries().last()).isEqualTo("the end: forfeit seeker: it returned no move.");
        assertThat(league.replay(1).decision().get().seat()).isEqualTo(Guess.SEEKER);
    }
}
