package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.Catalogue;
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
