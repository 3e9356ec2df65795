package io.github.hasard.edward;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Json;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Turn;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/** A game played with real dice, a line at a time: "edward: MOVE", "opponent: MOVE", or the faces of a roll. */
public record Script(Match<EdwardState, EdwardView> match) {
    public static Script of(Game<EdwardState, EdwardView> game) {
        return new Script(Match.startWithRealDice(game));
    }

    public static Json json(String text) {
        return Json.parse(text.replace('\'', '"'), "test");
    }

    /** Plays lines that are separated by "|", checking that each falls to the seat that it names. */
    public Script then(String lines) {
        Match<EdwardState, EdwardView> now = match;
        for (String line : List.of(lines.split("\\|", -1)).map(String::strip)) {
            String due = now.turn() instanceof Turn.Decision decision ? decision.seat() + ": " : "";
            assertThat(line.substring(0, line.indexOf(": ") < 0 ? 0 : line.indexOf(": ") + 2))
                    .as("who is due at '%s': %s", line, now.turn())
                    .isEqualTo(due);
            now = now.play(line.substring(due.length()))
                    .getOrElseThrow(refusal -> new AssertionError(line + ": " + refusal));
        }
        return new Script(now);
    }

    public Realm realm() {
        return match.state().realm();
    }

    public Battle battle() {
        return match.state().battle().get();
    }

    public Seq<String> moves() {
        return match.moves().map(Move::text);
    }

    /** What is being decided, or rolled for. */
    public String question() {
        return match.turn() instanceof Turn.Decision decision ? decision.prompt() : ((Turn.Chance) match.turn()).what();
    }

    public Refusal refusal(String move) {
        return match.play(move).getLeft();
    }

    /** The facts of the finished event that were not so before it; one that is gone is marked with "no". */
    public Seq<String> changes() {
        assertThat(match.isOver())
                .as("the event is over, not at %s", match.turn())
                .isTrue();
        Map<String, String> before = Facts.of(match.game().start());
        Map<String, String> after = Facts.of(match.state());
        return after.toList()
                .filter(fact -> !before.contains(fact))
                .map(fact -> fact._1 + " " + fact._2)
                .appendAll(before.keySet()
                        .toList()
                        .filter(key -> !after.containsKey(key))
                        .map(key -> "no " + key));
    }

    /** Asserts that the event changed exactly these things. */
    public void changes(String... expected) {
        assertThat(changes()).containsExactlyInAnyOrder(expected);
    }
}
