package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Json;
import io.github.hasard.effect.Position;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameRecordTest {
    private final Guess game = Guess.game();
    private final Match<Position<Guess.Board>, Guess.Sight> match = Match.startWithRealDice(game)
            .play("number 1")
            .get()
            .play("number 1")
            .get()
            .play("4")
            .get();
    private final Json json = match.record().toJson();

    @Test
    void aRecordIsTheSetUpAndEveryMoveAndOutcomeAsText() {
        assertThat(json)
                .hasToString("{\"format\":1,\"game\":\"guess\",\"revision\":1,\"options\":{},\"data\":{\"rounds\":4},"
                        + "\"moves\":[\"hider: number 1\",\"seeker: number 1\",\"chance: 4\"]}");
    }

    @Test
    void aSavedRecordResumesWhereItStoppedAndLeavesNoOtherFile(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("game.json");
        match.undo().get().record().save(file);
        match.record().save(file);
        assertThat(GameRecord.read(file).replay(game).state()).isEqualTo(match.state());
        assertThat(folder.toFile().list()).containsExactly("game.json");
    }

    @Test
    void aRecordKeepsItsOwnDataWhenTheDefaultsChange() {
        var later = game.withData(Json.object().with("rounds", 1));
        assertThat(match.record().replay(later).state()).isEqualTo(match.state());
    }

    @Test
    void anEditedRecordNamesItsFirstBadEntry() {
        assertThatThrownBy(
                        () -> replay(json.with("moves", List.of("hider: number 1", "seeker: number 9", "chance: 9"))))
                .hasMessageStartingWith("moves[1]: Entry 2, \"seeker: number 9\", cannot be played.")
                .hasMessageNotContaining("moves[2]");
        assertThatThrownBy(() -> replay(json.with("moves", List.of("seeker: number 1"))))
                .hasMessageContaining("begins with \"hider:\"");
    }

    @Test
    void aTruncatedRecordNamesWhereItStops() {
        String text = json.toString();
        assertThatThrownBy(() -> Json.parse(text.substring(0, text.indexOf("seeker:") + 3), "cut.json"))
                .hasMessageContainingAll("cut.json:1:", "moves[1]", "cut short");
    }

    @Test
    void aRecordFromANewerVersionNamesBothVersions() {
        assertThatThrownBy(() -> replay(json.with("format", 3).with("novelty", 1)))
                .hasMessageContainingAll("format 3", "format 2")
                .hasMessageNotContaining("novelty");
        assertThatThrownBy(() -> replay(json.with("revision", 3))).hasMessageContainingAll("revision 3", "revision 1");
    }

    @Test
    void aRecordOfAnotherGameIsRefused() {
        assertThatThrownBy(() -> replay(json.with("game", "chess"))).hasMessageContainingAll("chess", "guess");
    }

    @Test
    void recordsAreEqualBySetUpAndMoves() {
        assertThat(GameRecord.fromJson(json))
                .isEqualTo(match.record())
                .hasSameHashCodeAs(match.record())
                .isNotEqualTo(match.undo().get().record())
                .isNotEqualTo(GameRecord.fromJson(json.with("revision", 2)))
                .returns(game.setup(), GameRecord::setup)
                .returns(List.of("hider: number 1", "seeker: number 1", "chance: 4"), GameRecord::entries);
    }

    @Test
    void anEntryWithNoSeatOrAfterTheEndIsRefused() {
        assertThatThrownBy(() -> replay(json.with("moves", List.of("number 1"))))
                .hasMessageContaining("begins with");
        assertThatThrownBy(() -> replay(json.with("data", Json.object().with("rounds", 1))
                        .with("moves", List.of("hider: number 1", "seeker: number 2", "hider: number 1"))))
                .hasMessageContainingAll("Entry 3", "The game is over.");
    }

    private Match<?, ?> replay(Json record) {
        return GameRecord.fromJson(record).replay(game);
    }
}
