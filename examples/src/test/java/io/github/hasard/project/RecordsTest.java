package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for the records of every game. */
class RecordsTest {
    static Seq<String> games() {
        return Catalogue.games().map(Game::id);
    }

    @ParameterizedTest
    @MethodSource("games")
    void aRecordMeansTheSameAfterAnotherProgramHasSortedItsKeys(String id) {
        Game<?, ?> usual = Catalogue.game(id);
        Match<?, ?> match = played(usual.withData(Json.object().with("note", "Not the defaults, so read afresh.")));
        Match<?, ?> replayed =
                GameRecord.fromJson(sorted(match.record().toJson())).replay(usual);
        assertThat(replayed.events().map(Event::text)).isEqualTo(match.events().map(Event::text));
    }

    @ParameterizedTest
    @MethodSource("games")
    void aSpoiltRecordNamesItsFirstBadEntryAndANewerOneBothVersions(String id) {
        Game<?, ?> game = Catalogue.game(id);
        GameRecord record = played(game).record();
        Json json = record.toJson();
        Seq<String> entries = record.entries();
        int middle = entries.size() / 2;
        String due = entries.get(middle).substring(0, entries.get(middle).indexOf(':'));

        assertRefused(
                game,
                json.with("moves", entries.update(middle, due + ": nonsense").append("more: nonsense")),
                "moves[" + middle + "]: Entry " + (middle + 1) + ", \"" + due + ": nonsense\", cannot be played.");
        assertRefused(
                game,
                json.with("moves", entries.update(middle, "nobody: pass")),
                "Entry " + (middle + 1) + ", \"nobody: pass\", cannot be played. The entry due here begins with \""
                        + due);
        assertRefused(game, json.with("moves", entries.append(entries.last())), "Entry " + (entries.size() + 1) + ",");
        assertRefused(game, json.with("format", 3).with("more", 1), "format 3", "up to format 2");
        int revision = game.setup().revision();
        assertRefused(
                game, json.with("revision", revision + 1), "revision " + (revision + 1), "up to revision " + revision);

        String upToMiddle = json.with("moves", entries.take(middle + 1)).toString();
        assertThatThrownBy(() -> Json.parse(upToMiddle.substring(0, upToMiddle.length() - 4), "cut.json"))
                .hasMessageStartingWith("cut.json:1:")
                .hasMessageContainingAll("moves[" + middle + "]", "cut short");
    }

    private static void assertRefused(Game<?, ?> game, Json record, String... words) {
        assertThatThrownBy(() -> GameRecord.fromJson(record).replay(game))
                .isInstanceOfSatisfying(
                        DataException.class, e -> assertThat(e.problems()).hasSize(1))
                .hasMessageContainingAll(words);
    }

    private static <S, V extends View> Match<S, V> played(Game<S, V> game) {
        return Match.start(game, Seed.of(1)).playOut(Bots.random());
    }

    private static Json sorted(Json json) {
        if (json.isObject()) {
            return Json.of(TreeMap.ofEntries(json.entries().map(entry -> entry.map2(RecordsTest::sorted))));
        }
        return json.isArray() ? Json.of(json.items().map(RecordsTest::sorted)) : json;
    }
}
