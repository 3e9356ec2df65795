package io.github.hasard.cli.edward;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventCommandTest {
    private static final String BATTLE = "samples/battle.json";

    @TempDir
    Path folder;

    @Test
    void anEventIsSavedMidwayAndResumedAndTheNextOneKnowsItsCardIsGone() {
        String saved = folder.resolve("saved.json").toString();
        String next = folder.resolve("next.json").toString();
        Run first = Run.withInput("QH\n4\nquit\n", "event", BATTLE, "--dice", "manual", "--save", saved, "--out", next);
        assertThat(first.code()).isZero();
        assertThat(first.err()).contains("hasard event --resume");
        assertThat(Path.of(next)).doesNotExist();
        assertThat(Run.withInput("6\n", "event", "--resume", saved, "--dice", "manual", "--out", next)
                        .ok())
                .contains("(capacity 2, 2)", "treasury loses 30");
        assertThat(Run.of("event", next, "--card", "QS").refused()).contains("no longer in the deck");
    }

    @Test
    void aFileThatCannotBeWrittenIsRefusedBeforeAnyCardIsDrawn() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.json"), "mine");
        for (Path out : new Path[] {mine, folder.resolve("nowhere/next.json")}) {
            Run run = Run.of("event", BATTLE, "--seed", "1", "--out", out.toString());
            assertThat(run.refused()).containsPattern("already exists|folder does not exist");
            assertThat(run.out()).isEmpty();
        }
        assertThat(mine).hasContent("mine");
    }
}
