package io.github.hasard.cli.joan;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Run;
import io.github.hasard.data.Json;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.joan.JoanOfArc;
import org.junit.jupiter.api.Test;

class JoanOfArcShelfTest {

    @Test
    void theFiveGamesAreListed() {
        assertThat(Run.of("games").ok())
                .contains(
                        "joan-of-arc/chinon",
                        "joan-of-arc/meung",
                        "joan-of-arc/compiegne",
                        "joan-of-arc/liberation",
                        "joan-of-arc/campaign");
    }

    @Test
    void oneRedDieAgainstNothingGivesItsFaces() {
        assertThat(Run.of("odds", "attack", "--dice", "r", "--defence", "-", "--format", "tsv")
                        .ok()
                        .lines())
                .containsExactly(
                        "kills\tdisrupts\tpushes\tnumerator\tdenominator",
                        "0\t0\t0\t1\t6",
                        "0\t0\t1\t1\t6",
                        "0\t1\t0\t1\t3",
                        "1\t0\t0\t1\t3");
    }

    @Test
    void aBlackDieHalvesARedDiesChances() {
        assertThat(Run.of("odds", "attack", "--dice", "R", "--defence", "B").ok())
                .contains("At least one Kill: 16.7%. At least one wound: 33.3%.");
    }

    @Test
    void diceOfNoColourAreRefused() {
        assertThat(Run.of("odds", "attack", "--dice", "RG").refused()).contains("B, R, Y and W");
    }

    /** Red against red, with no room to be pushed: 5/6 hits, 5/6 unshielded, and 4/6 strikes back. */
    @Test
    void theMenuGivesAnAttacksOddsWithoutTheRerollToken() {
        var game = JoanOfArc.scenario(Json.parse("""
                {"scenario": {"title": "Duel", "rounds": {"count": 1}, "start": {"reroll": 1},
                  "map": {"hexes": {"a": {"at": [0, 0], "areas": {"a": {}}}, "b": {"at": [1, 0], "areas": {"b": {}}}}},
                  "units": {"ours": {"card": "sergeants", "side": "french", "at": ["a"]},
                            "theirs": {"card": "sergeants", "side": "english", "at": ["b"]}}}}""", "duel"));
        var match = Match.startWithRealDice(game);
        for (String text :
                new String[] {"dawn", "drill vigil muster", "council drill", "council drill", "order activation a"}) {
            match = match.play(text).get();
        }
        Move attack = match.moves().head();
        assertThat(new JoanOfArcShelf().odds(game, match.view(game.seat("french")), attack))
                .contains("alone: wounds 69.4%, fells 69.4%, is hurt 66.7%");
    }
}
