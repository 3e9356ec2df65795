package io.github.hasard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.io.Console;
import io.github.hasard.game.GameRecord;
import io.vavr.control.Try;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command when the world around it fails. */
class FailuresTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "roster guards --json",
                "games",
                "--help",
                "data edward-i",
                "odds dice 2d6",
                "play edward-i --seed 1"
            })
    void aFullDiskIsReportedAndFails(String command) {
        var full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                write(0);
            }
        };
        var err = new ByteArrayOutputStream();
        int code = Hasard.run(new Console(InputStream.nullInputStream(), full, err, false), command.split(" ", -1));
        assertThat(code).isEqualTo(1);
        assertThat(err.toString(StandardCharsets.UTF_8))
                .isEqualTo("The output cannot be written: No space left on device.\n");
    }

    @Test
    void aGameWhoseFolderIsGoneIsSavedWhereThePlayerSays() {
        Path other = folder.resolve("other.json");
        Run run = playAndLoseTheFolder("1\nquit\n" + other + "\n");
        assertThat(run.code()).isZero();
        assertThat(run.err()).contains("The game is not saved.", "--resume " + other);
        assertThat(GameRecord.read(other).entries()).hasSize(1);
    }

    @Test
    void andTheCommandFailsIfHeNamesNoOtherPlace() {
        assertThat(playAndLoseTheFolder("1\nquit\n").refused())
                .contains("The game was not saved")
                .doesNotContain("--resume");
    }

    @Test
    void anArenaIsNotSavedIntoAFile() throws IOException {
        Path file = Files.createFile(folder.resolve("x"));
        assertThat(Run.of("arena", "edward-i", "--games", "1", "--save", file.toString())
                        .refused())
                .contains("is a file, and --save needs a folder");
    }

    @Test
    void aRecordOfAnUnknownGameIsSaidToBeOne() {
        String load =
                "{\"op\":\"load\",\"record\":{\"format\":1,\"game\":\"chess\",\"revision\":1,\"data\":{},\"moves\":[]}}";
        assertThat(Run.withInput(load, "serve").ok()).contains("The record's game is unknown");
    }

    @Test
    void tooManyTotalsToListAreShownInRanges() {
        assertThat(Run.of("odds", "dice", "300d6").ok().lines())
                .hasSizeLessThan(40)
                .contains("The 1501 outcomes are shown in ranges: --format tsv has each one exactly.")
                .anyMatch(line -> line.startsWith("300d6: mean 1050.000"));
    }

    /** Moves the save's folder away just as the first line is read. */
    private Run playAndLoseTheFolder(String typed) {
        Path saves =
                Try.of(() -> Files.createDirectory(folder.resolve("saves"))).get();
        var in = new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8)) {
            @Override
            public synchronized int read(byte[] bytes, int from, int length) {
                var unused = saves.toFile().renameTo(folder.resolve("moved").toFile());
                return super.read(bytes, from, length);
            }
        };
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int code = Hasard.run(
                new Console(in, out, err, false),
                "play",
                "edward-i",
                "--save",
                saves.resolve("game.json").toString());
        return new Run(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }
}
