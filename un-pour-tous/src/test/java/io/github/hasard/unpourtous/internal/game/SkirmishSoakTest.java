package io.github.hasard.unpourtous.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.unpourtous.FieldLaws;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.Setups;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("soak")
class SkirmishSoakTest {
    private static SortedMap<String, Integer> soak(
            String what, int games, IntFunction<Skirmish> setups, Bot<? super SkirmishView> bot) {
        SortedMap<String, Integer> endings = TreeMap.empty();
        for (int seed = 0; seed < games; seed++) {
            Match<SkirmishState, SkirmishView> match =
                    FieldLaws.of(setups.apply(seed)).soak(Seed.of(seed), bot);
            FieldLaws.checkMoves(match);
            endings = endings.put(match.result().ending(), 1, Integer::sum);
        }
        System.out.println(games + " " + what + ": " + endings.mkString(" "));
        return endings;
    }

    @Test
    void tenThousandSkirmishesOverEveryPairingAndTableKeepTheInvariantsAndHeuristicOnesAreDecided() {
        Seq<Skirmish> games = Array.tabulate(63, Setups::skirmish);
        assertThat(Setups.PAIRINGS).hasSize(21);
        SortedMap<String, Integer> endings =
                soak("heuristic skirmishes", 10_080, seed -> games.get(seed % 63), Bots.heuristic(Scene.GAME));
        assertThat(endings.getOrElse("rout", 0) + endings.getOrElse("defeat", 0))
                .isGreaterThanOrEqualTo(10_080 * 9 / 10);
        assertThat(soak("random skirmishes", 1260, seed -> games.get(seed % 63), Bots.random())
                        .keySet())
                .contains("rout");
    }

    @Test
    void skirmishesOfVeteransAndDuelsKeepTheInvariants() {
        Seq<Skirmish> games =
                Array.tabulate(100, seed -> Setups.veterans(Seed.of(seed).generator()));
        assertThat(soak("reckless skirmishes of veterans", 2000, seed -> games.get(seed % 100), Setups.reckless())
                        .keySet())
                .contains("rout");
        Seq<Skirmish> duels = Array.of(Terms.values())
                .flatMap(terms -> Scene.RULES
                        .tables()
                        .keySet()
                        .toArray()
                        .map(table ->
                                UnPourTous.duel().withOption("terms", terms).withOption("table", table)));
        assertThat(soak("random duels", 1200, seed -> duels.get(seed % 6), Bots.random())
                        .keySet())
                .contains("first-blood", "death");
    }
}
