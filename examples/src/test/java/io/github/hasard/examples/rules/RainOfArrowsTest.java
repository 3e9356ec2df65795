package io.github.hasard.examples.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Odds;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.laws.Laws;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RainOfArrowsTest {
    private static final Game<BattleState, BattleView> PLAIN = JoanOfArc.meung();
    private static final Game<BattleState, BattleView> RAINY = PLAIN.extendedBy(new RainOfArrows());

    @Test
    void aBattleInWhichItRainsKeepsTheLaws() {
        var match = Laws.of(RAINY).every(10).check(Seed.of(1), Bots.heuristic(RAINY));

        assertThat(match.events().map(Event::text)).anyMatch(text -> text.contains("rolls for stray arrows"));
    }

    @Test
    void oneYellowDieFellsAManSevenTimesInTwelveAndInAForestStillSix() {
        // A Disrupt (1 face) fells him, and so does a Push (2) with nowhere to go. Then 1 in 6 of the rest.
        assertThat(chanceOfAFall(butts("plain"))).isEqualTo(Fraction.of(1, 2));
        assertThat(chanceOfAFall(butts("plain").extendedBy(new RainOfArrows()))).isEqualTo(Fraction.of(7, 12));
        assertThat(chanceOfAFall(butts("forest").extendedBy(new RainOfArrows())))
                .isEqualTo(Fraction.of(1, 2));
    }

    @Test
    void aSavedBattleNeedsItToOpenAndSaysSo(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("meung.json");
        var played = Match.start(RAINY, Seed.of(3)).playOut(Bots.heuristic(RAINY));
        played.record().save(file);

        assertThat(GameRecord.read(file)
                        .replay(PLAIN.extendedBy(new RainOfArrows()))
                        .state())
                .isEqualTo(played.state());
        assertThatThrownBy(() -> GameRecord.read(file).replay(PLAIN))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("\"rain-of-arrows\", version 1, which is missing");
    }

    /** Two hexes: an archer with one yellow die, and a man with no defence. */
    private static Game<BattleState, BattleView> butts(String terrain) {
        return JoanOfArc.scenario(Json.parse("""
                {"cards": {"archer": {"name": "Archer", "kind": "troop", "shot": {"dice": "Y", "range": 1}},
                           "man": {"name": "Man", "kind": "troop"}},
                 "scenario": {"title": "The butts", "rounds": {"count": 1},
                   "map": {"hexes": {"w": {"at": [0, 0], "areas": {"west": {}}},
                                     "e": {"at": [1, 0], "areas": {"east": {"terrain": "%s"}}}}},
                   "units": {"archer": {"card": "archer", "side": "french", "at": ["west"]},
                             "man": {"card": "man", "side": "english", "at": ["east"]}}}}""".formatted(terrain), "butts.json"));
    }

    private static Fraction chanceOfAFall(Game<BattleState, BattleView> game) {
        BattleState state = game.start();
        for (String text :
                List.of("dawn", "muster drill vigil", "council drill", "council drill", "order activation west")) {
            state = game.play(state, game.parse(state, text).get()).get().state();
        }
        return Odds.after(game, state, game.parse(state, "shoot archer east").get())
                .of(end -> end.unit("man").get().status() == Status.DISRUPTED);
    }
}
