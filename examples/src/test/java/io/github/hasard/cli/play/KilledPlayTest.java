package io.github.hasard.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Hasard;
import io.github.hasard.cli.Jvm;
import io.github.hasard.cli.Run;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Seed;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kills a real {@code play}, resumes its save, kills that, and so on. The game must end as if nothing had happened. */
class KilledPlayTest {
    /** The person always takes the first move of the menu, and never makes the command wait. */
    private static final String TYPED = "1\n".repeat(5000);

    @TempDir
    Path folder;

    @Test
    void aGameKilledTwiceEndsAsOneThatWasNot() throws Exception {
        killAndResume("edward-i", 2);
    }

    @Tag("soak")
    @ParameterizedTest
    @ValueSource(strings = {"edward-i", "joan-of-arc/meung", "un-pour-tous/skirmish"})
    void aGameKilledAtManyMomentsEndsAsOneThatWasNot(String game) throws Exception {
        killAndResume(game, 12);
    }

    private void killAndResume(String game, int kills) throws Exception {
        Path calm = folder.resolve("calm.json");
        Path file = folder.resolve("killed.json");
        Path typed = Files.writeString(folder.resolve("typed.txt"), TYPED);
        assertThat(Run.withInput(TYPED, "play", game, "--seed", "3", "--save", calm.toString())
                        .code())
                .isZero();
        Seq<String> whole = GameRecord.read(calm).entries();
        RandomGenerator random = Seed.of(1).generator();
        int saved = 0;
        int killed = 0;
        while (killed < kills && saved < whole.size()) {
            String[] args = killed == 0
                    ? new String[] {"play", game, "--seed", "3", "--save", file.toString()}
                    : new String[] {"play", "--seed", "3", "--resume", file.toString()};
            Process play = Jvm.usual()
                    .command(Hasard.class, args)
                    .redirectInput(typed.toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                while (play.isAlive() && length(file) <= saved) {
                    LockSupport.parkNanos(5_000_000);
                }
                // Every other kill waits for the draft of a save, so as to land in the middle of writing.
                long drafts = drafts();
                while (killed % 2 == 0 && play.isAlive() && drafts() <= drafts) {
                    LockSupport.parkNanos(50_000);
                }
                LockSupport.parkNanos(random.nextLong(killed % 2 == 0 ? 500_000 : 20_000_000));
            } finally {
                play.destroyForcibly().waitFor();
            }
            killed++;
            Seq<String> left = GameRecord.read(file).entries();
            assertThat(left.size()).isGreaterThan(saved);
            assertThat(left).isEqualTo(whole.take(left.size()));
            saved = left.size();
        }
        System.out.println(game + ": killed " + killed + " times, " + drafts() + " of them in the middle of a save.");
        assertThat(Run.withInput(TYPED, "play", "--seed", "3", "--resume", file.toString())
                        .code())
                .isZero();
        assertThat(file).hasSameBinaryContentAs(calm);
    }

    /** Reading while the command saves is a check too: there is never half a record to be seen. */
    private static int length(Path file) {
        return Files.exists(file) ? GameRecord.read(file).entries().size() : 0;
    }

    private long drafts() throws IOException {
        try (var files = Files.list(folder)) {
            return files.filter(path -> path.toString().endsWith(".tmp")).count();
        }
    }
}
