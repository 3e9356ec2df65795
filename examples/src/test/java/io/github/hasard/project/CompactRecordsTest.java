package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompactRecordsTest {
    @ParameterizedTest
    @ValueSource(strings = {"joan-of-arc/meung", "joan-of-arc/liberation", "un-pour-tous/skirmish", "edward-i"})
    void aWholeGameIsUnderTenKilobytesAndOpensEqual(String id) {
        GameRecord record = played(Catalogue.game(id));
        String compact = record.toCompactJson().toString();
        assertThat(compact.length()).isLessThan(10_000);
        assertThat(GameRecord.fromJson(Json.parse(compact, "compact"))).isEqualTo(record);
    }

    @Test
    void aChangedFigureTravelsAsAPatch() {
        GameRecord record = played(EdwardI.campaign().withData(Path.of("samples/stronger-france.json")));
        Json compact = record.toCompactJson();
        assertThat(compact.get("patch").get().toString()).hasSizeLessThan(200);
        assertThat(GameRecord.fromJson(compact)).isEqualTo(record);
    }

    @Test
    void dataThatThisVersionNeverHadIsRefused() {
        Json compact = played(EdwardI.event()).toCompactJson().with("bundled", "0".repeat(32));
        assertThatThrownBy(() -> GameRecord.fromJson(compact)).hasMessageContaining("no data with this digest");
    }

    private static <S, V extends View> GameRecord played(Game<S, V> game) {
        return Match.start(game, Seed.of(1)).playOut(Bots.heuristic(game)).record();
    }
}
