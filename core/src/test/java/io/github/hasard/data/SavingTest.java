package io.github.hasard.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Modes, links and pipes are POSIX's.")
class SavingTest {
    private static final Json VALUE = Json.object().with("a", 1);

    @TempDir
    Path folder;

    @Test
    void anOldFileKeepsItsMode() throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-r--"));
        VALUE.save(file);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw-r--");
        assertThat(Json.read(file)).isEqualTo(VALUE);
    }

    @Test
    void aNewFileGetsTheModeThatAnyNewFileDoes() throws IOException {
        VALUE.save(folder.resolve("game.json"));
        assertThat(Files.getPosixFilePermissions(folder.resolve("game.json")))
                .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("other"))));
    }

    @Test
    void aLinkIsWrittenThroughEvenIfItDangles() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real.json"));
        VALUE.save(link);
        assertThat(link).isSymbolicLink();
        assertThat(Json.read(folder.resolve("real.json"))).isEqualTo(VALUE);
    }

    @Test
    void aPipeAndALoopOfLinksAreRefusedAndLeftAlone() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        assertThatThrownBy(() -> VALUE.save(pipe)).hasMessageContaining("not an ordinary file");
        assertThat(Files.isRegularFile(pipe)).isFalse();

        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertThatThrownBy(() -> VALUE.save(loop)).hasMessageContaining("circle");
    }

    @Test
    void theLongestNameWillDoAndNoDraftIsLeft() throws IOException {
        Path file = folder.resolve("n".repeat(255));
        VALUE.save(file);
        assertThat(folder.toFile().list()).containsExactly("n".repeat(255));
    }
}
