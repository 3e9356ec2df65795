package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** An app's own Jackson mapper, with nothing registered. */
class MapperTest {
    private final JsonMapper mapper = new JsonMapper();

    public record Reply(String player, View view) {}

    @Test
    void itWritesEveryViewAndRecordAsOurJson() {
        for (Game<?, ?> game : Catalogue.games()) {
            Match<?, ?> match = Match.start(game, Seed.of(1));
            View view = match.view(game.seats().head());
            assertThat(written(new Reply("Ann", view)))
                    .isEqualTo(Json.object().with("player", "Ann").with("view", view.toJson()));
            assertThat(written(match.record())).isEqualTo(match.record().toJson());
        }
    }

    @Test
    void whatItReadsAsMapsAndListsIsTakenBack() {
        Json json = Json.parse("{\"a\": [1, 2.5, null, true, \"x\"], \"b\": {}}", "json");
        assertThat(Json.of(mapper.readValue(json.toString(), Object.class))).isEqualTo(json);
        assertThat(Json.of(json.toPlain())).isEqualTo(json);
        assertThat(written(json)).isEqualTo(json);
    }

    private Json written(Object value) {
        return Json.parse(mapper.writeValueAsString(value), "written");
    }
}
