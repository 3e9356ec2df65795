package io.github.hasard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command writes over a file unless it is told to. */
class OverwritingTest {
    private static final String GAME = "un-pour-tous/duel";

    @TempDir
    Path folder;

    private Path precious;
    private Path record;

    @BeforeEach
    void files() throws IOException {
        precious = Files.writeString(folder.resolve("game-1.json"), "keep me");
        record = folder.resolve("record.json");
        assertThat(Run.of("play", GAME, "--seed", "1", "--save", record.toString())
                        .code())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "play GAME --save PRECIOUS",
                "play --resume RECORD --save PRECIOUS",
                "replay RECORD --html PRECIOUS",
                "replay RECORD --svg PRECIOUS",
                "arena GAME --games 2 --threads 1 --save FOLDER"
            })
    void aFileIsKeptUntilForceIsGiven(String command) {
        assertThat(run(command).refused()).contains("already exists", "--force");
        assertThat(precious).hasContent("keep me");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game-1.json", "record.json");

        assertThat(run(command + " --force").code()).isZero();
        assertThat(precious).content().isNotEqualTo("keep me");
    }

    @Test
    void aFileThatCannotBeResumedIsLeftAsItWas() throws IOException {
        String edited = Files.readString(record).replace("\"moves\": [", "\"moves\": [\"first: nonsense\",");
        Files.writeString(record, edited);
        assertThat(run("play --resume RECORD").refused()).contains("Entry 1,");
        assertThat(run("play --resume PRECIOUS").refused()).contains("not valid JSON");
        assertThat(record).content().isEqualTo(edited);
        assertThat(precious).hasContent("keep me");
    }

    @Test
    void aRecordResumedIntoAnotherFileIsLeftAsItWas() {
        GameRecord before = GameRecord.read(record);
        Path other = folder.resolve("other.json");
        assertThat(Run.withInput("1\n", "play", "--resume", record.toString(), "--save", other.toString())
                        .code())
                .isZero();
        assertThat(GameRecord.read(record)).isEqualTo(before);
        assertThat(GameRecord.read(other).entries().size())
                .isGreaterThan(before.entries().size());
    }

    @Test
    void theFileOfTheGameInHandMayBeNamedAgain() {
        Run run = Run.withInput("save " + record + "\nsave " + precious + "\n", "play", "--resume", record.toString());
        assertThat(run.out()).containsOnlyOnce("Saved");
        assertThat(run.err()).containsOnlyOnce("already exists").contains(precious + " already exists");
        assertThat(precious).hasContent("keep me");
    }

    private Run run(String command) {
        String[] args = command.split(" ", -1);
        for (int i = 0; i < args.length; i++) {
            args[i] = switch (args[i]) {
                case "GAME" -> GAME;
                case "PRECIOUS" -> precious.toString();
                case "RECORD" -> record.toString();
                case "FOLDER" -> folder.toString();
                default -> args[i];
            };
        }
        return Run.of(args);
    }
}
