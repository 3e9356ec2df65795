package io.github.hasard.joan;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("soak")
class SoakTest {

    private static final int GAMES = 10_000;
    private static final int BALANCE_GAMES = 1000;

    /** Half the games are for four players, and one in ten is played by the heuristic. */
    @ParameterizedTest
    @ValueSource(strings = {"meung", "compiegne", "chinon", "liberation"})
    void tenThousandGamesEndAndKeepTheirInvariants(String name) {
        Game<BattleState, BattleView> two = BattleLawsTest.GAMES.get(name).get();
        var laws = List.of(Tables.laws(two), Tables.laws(two.withOption("players", 4)));
        for (int seed = 0; seed < GAMES; seed++) {
            assertThat(laws.get(seed % 2)
                            .soak(Seed.of(seed), seed % 20 < 2 ? Bots.heuristic(two) : Bots.random())
                            .isOver())
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "meung,last-round",
        "compiegne,capture last-round treason",
        "chinon,abduction last-round",
        "liberation,escape last-round rescuers-destroyed"
    })
    void betweenHeuristicPlayersEachSideWinsItsShareAndEveryEndingOccurs(String name, String endings) {
        TreeSet<String> met = TreeSet.empty();
        for (int players : new int[] {2, 4}) {
            Game<BattleState, BattleView> game =
                    BattleLawsTest.GAMES.get(name).get().withOption("players", players);
            List<Result> results = List.range(0, BALANCE_GAMES)
                    .map(seed -> Match.start(game, Seed.of(seed))
                            .playOut(Bots.heuristic(game))
                            .result());
            Map<String, Integer> ends =
                    TreeMap.ofEntries(results.groupBy(Result::ending).mapValues(List::size));
            Seq<Integer> wins = game.sides()
                    .map(side -> results.count(result -> result.winners().contains(side)));
            System.out.println(
                    name + ", " + players + " players: wins " + wins.mkString("-") + ", endings " + ends.mkString(" "));
            int least = BALANCE_GAMES / 4;
            assertThat(wins).allMatch(won -> won >= least && won <= BALANCE_GAMES - least);
            met = met.addAll(ends.keySet());
        }
        assertThat(met.mkString(" ")).isEqualTo(endings);
    }
}
