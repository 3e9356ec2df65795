package io.github.hasard.joan;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class BattleLawsTest {

    static final Map<String, Game<BattleState, BattleView>> GAMES = LinkedHashMap.of(
            "meung",
            JoanOfArc.meung(),
            "compiegne",
            JoanOfArc.compiegne(),
            "chinon",
            JoanOfArc.chinon(),
            "liberation",
            JoanOfArc.liberation());

    private static final Seq<Game<BattleState, BattleView>> ALL =
            GAMES.values().flatMap(game -> List.of(game, game.withOption("players", 4)));

    @Test
    @Tag("whole-games")
    void theEstimateOfOneSideIsTheOthersComplementAndIsExactAtTheEnd() {
        for (Game<BattleState, BattleView> game : ALL) {
            var match = Match.start(game, Seed.of(3)).playOut(Bots.random());
            for (BattleState state : match.history().map(ply -> ply.transition().state())) {
                double french = game.evaluate(state, game.seats().get(0)).getAsDouble();
                assertThat(french)
                        .isBetween(0.0, 1.0)
                        .isCloseTo(
                                1 - game.evaluate(state, game.seats().get(1)).getAsDouble(),
                                org.assertj.core.data.Offset.offset(1e-9));
            }
            double expected = match.result().winners().isEmpty()
                    ? 0.5
                    : match.result().winners().contains("french") ? 1 : 0;
            assertThat(game.evaluate(match.state(), game.seats().head()).getAsDouble())
                    .isEqualTo(expected);
        }
    }

    @Test
    @Tag("whole-games")
    void everyEventHasASentenceAndJsonAndEveryBoardFitsTheTerminal() {
        for (Game<BattleState, BattleView> game : ALL) {
            var match = Match.start(game, Seed.of(4)).playOut(Bots.heuristic(game));
            assertThat(match.events())
                    .allMatch(event ->
                            event.text().endsWith(".") && Json.of(event).isObject());
            assertThat(match.view(game.seats().head()).board().lines()).allMatch(line -> line.length() <= 100);
        }
    }
}
