package io.github.hasard.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import io.github.hasard.cli.Hasard;
import io.github.hasard.cli.Jvm;
import io.github.hasard.cli.Run;
import io.github.hasard.game.GameRecord;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code cmd:} bots, most of them a line of shell. */
@EnabledOnOs(OS.LINUX)
class ProgramBotsTest {
    @TempDir
    Path folder;

    private static Run arena(String bot, String... more) {
        return Run.of(List.of("arena", "edward-i", "--games", "1", "--bots", "mine=cmd:" + bot + ",random")
                .appendAll(List.of(more))
                .toJavaArray(String[]::new));
    }

    /** One that has died but has yet to be reaped has no command. */
    private static void assertDies(Path pid) throws IOException, InterruptedException {
        var process = ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()));
        for (int wait = 0;
                wait < 500 && process.flatMap(child -> child.info().command()).isPresent();
                wait++) {
            Thread.sleep(10);
        }
        assertThat(process.flatMap(child -> child.info().command())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
                    echo oops >&2; exit 3 # it exited with code 3 before it answered. It last said: oops
                    read s; echo 'dance, then'; read s # its answer "dance, then" is refused.
                    read s; echo a\\,b; read s # its answer "a,b" is refused.
                    printf 'tax france full\\r\\nagain\\n'; cat >/dev/null # it wrote more than one line for a move.
                    head -c 70000 /dev/zero # it flooded its output, with a line
                    yes >&2 # it flooded its output, printing
                    echo tax france full; cat >/dev/null # it ran out of time, taking more than 300 ms over a move.
                    """)
    void aProgramThatFailsForfeitsWithTheReason(String script, String reason) {
        Run run = arena(script, "--clock", "300");
        assertThat(run.err()).contains("Game 0: mine forfeits as edward: " + reason);
        assertThat(run.ok()).contains("Endings: forfeit 1");
    }

    @Test
    void theChildOfAProgramThatCrashedIsKilledToo() throws IOException, InterruptedException {
        Path pid = folder.resolve("pid");
        assertThat(arena("sleep 600 & echo $! >" + pid + "; exit 1").err()).contains("it exited with code 1");
        assertDies(pid);
    }

    @Test
    void aProgramIsSentWhatServeSendsAndItsSavedGameIsTheOneThatItPlayed() throws IOException {
        // It answers only the first time that it is run, so the game cannot be played again.
        Path heard = folder.resolve("heard");
        Run run = arena(
                "test -e " + heard + " && exit; echo tax france half; head -n 1 >" + heard + "; echo no; cat >>"
                        + heard,
                "--save",
                folder.toString());
        assertThat(run.ok()).contains("1 games");
        assertThat(GameRecord.read(folder.resolve("game-0.json")).entries().head())
                .isEqualTo("edward: tax france half");
        assertThat(Files.readAllLines(heard).get(0))
                .isEqualTo(Run.withInput("{\"op\":\"new\",\"game\":\"edward-i\"}", "serve")
                        .ok()
                        .strip());
        assertThat(List.ofAll(Files.readAllLines(heard)).last())
                .contains("\"turn\":\"over\"", "\"ending\":\"forfeit\"");
    }

    @Test
    void aProgramThatGivesAHintIsEndedOnceItHas() throws IOException, InterruptedException {
        Path pid = folder.resolve("pid");
        String script = "sleep 600 & echo $! >" + pid + "; echo tax france full; wait";
        String requests = "{\"op\":\"new\",\"game\":\"edward-i\",\"want\":[]}\n{\"op\":\"hint\",\"bot\":\"mine\"}";
        assertThat(Run.withInput(requests, "serve", "--bot", "mine=cmd:" + script)
                        .ok())
                .endsWith("{\"ok\":true,\"move\":\"tax france full\"}\n");
        assertDies(pid);
    }

    @Test
    void stoppingTheCommandKillsItsProgramsAndSavesNoForfeit() throws IOException, InterruptedException {
        Path pid = folder.resolve("pid");
        String bots = "cmd:read s; sleep 600 & echo $! >" + pid + "; echo ready >&2; wait,random";
        Process arena = Jvm.usual()
                .command(Hasard.class, "arena", "edward-i", "--games", "1", "--bots", bots, "--save", folder.toString())
                .start();
        assertThat(arena.errorReader().readLine()).endsWith("ready");
        arena.toHandle().destroy();
        assertThat(arena.errorReader().readLine()).isNull();
        assertDies(pid);
        assertThat(folder.resolve("game-0.json")).doesNotExist();
    }

    @Test
    void thePythonExamplePlaysFromBothSides() {
        Run run = Run.of("arena", "edward-i", "--games", "2", "--bots", "cmd:python3 python/cmd_bot.py,random");
        assumeThat(run.err()).as("There is no python3 here.").doesNotContain("code 127");
        assertThat(run.ok()).doesNotContain("forfeit ").contains("2 games");
        assertThat(run.err()).isEmpty();
    }
}
