package io.github.hasard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.examples.Doublets;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameProvider;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game from a stranger's jar, which the command has never heard of. */
public class FourthGameTest {
    @TempDir
    static Path folder;

    public static final class Provider implements GameProvider {
        @Override
        public Iterable<String> ids() {
            return List.of("doublets");
        }

        @Override
        public Game<?, ?> game(String id) {
            return Doublets.game();
        }
    }

    @BeforeAll
    static void listTheService() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("META-INF/services")).resolve(GameProvider.class.getName()),
                Provider.class.getName());
    }

    @Test
    void itIsListedOnlyWithItsJar() {
        assertThat(run("", "games"))
                .contains("doublets  Doublets", "--option turns: the turns that each player has: 1 to 100; default 5");
        assertThat(Run.of("games").ok()).doesNotContain("doublets");
        assertThat(Run.of("games", "--classpath", "nowhere.jar").refused()).contains("no such jar or folder");
    }

    @Test
    void itWorksInEveryCommand() {
        String games = folder.resolve("games").toString();
        String record = games + "/game-0.json";
        assertThat(run("", "arena", "doublets", "--games", "1", "--option", "turns=1", "--save", games))
                .contains("1 games");
        assertThat(run("", "replay", record)).contains("caster throws");
        assertThat(run("", "replay", record, "--html", games + "/a.html", "--svg", games + "/a.svg"))
                .contains("Wrote");
        assertThat(run("", "play", "--resume", record)).contains("The banks end at");
        assertThat(run("throw\n", "play", "doublets", "--seed", "1")).contains("caster throws");
        assertThat(run("", "data", "doublets")).isEqualTo("{}\n");
        assertThat(run("{\"op\":\"new\",\"game\":\"doublets\",\"seed\":1}", "serve"))
                .contains("\"type\":\"Thrown\"");
    }

    private static String run(String input, String... args) {
        return Run.withInput(
                        input,
                        List.of(args)
                                .append("--classpath")
                                .append(folder.toString())
                                .toJavaArray(String[]::new))
                .ok();
    }
}
