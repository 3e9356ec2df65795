package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Data;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.vavr.collection.Array;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordLimitsTest {
    @Test
    void aRecordHoldsAHundredThousandEntries() {
        Json record = recordWith(Json.object()).toJson();
        assertThat(GameRecord.fromJson(record.with("moves", Array.fill(100_000, "chance: 1")))
                        .entries()
                        .size())
                .isEqualTo(100_000);
        assertThatThrownBy(() -> GameRecord.fromJson(record.with("moves", Array.fill(100_001, "chance: 1"))))
                .hasMessage("moves: More entries than the limit of 100000.");
    }

    @Test
    void aRecordThatCouldNotBeOpenedAgainNeverReplacesOneThatCan(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), "the last good save");
        Json deep = Json.parse("{\"note\": " + "[".repeat(63) + "]".repeat(63) + "}", "data");
        Json wide = Json.object().with("note", "€".repeat(3 << 20));

        assertThatThrownBy(() -> recordWith(deep).save(file))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("game.json", "64 levels");
        assertThatThrownBy(() -> recordWith(wide).save(file)).hasMessageContaining("8 MB");
        assertThat(file).hasContent("the last good save");
    }

    private static GameRecord recordWith(Json data) {
        return GameRecord.of(new Setup("any", 1, Json.object(), new Data(data)), Array.empty());
    }
}
