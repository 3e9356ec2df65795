package io.github.hasard.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import io.github.hasard.bot.Arena;
import io.github.hasard.bot.Bots;
import io.github.hasard.bot.Standings;
import io.github.hasard.cli.Hasard;
import io.github.hasard.game.Seed;
import io.github.hasard.laws.Laws;
import io.github.hasard.project.Printed;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ExamplesTest {
    @Test
    void embeddingRefusesUndoesAndResumes() throws Exception {
        assertThat(Printed.by(Embedding.class).lines())
                .containsExactly(
                        "Refused: A garrison is of 0, 50 or 75 points.",
                        "France is taxed at the half rate, with a garrison of 75.",
                        "After undo the treasury holds 500.",
                        "Resumed at: garrison france 0, garrison france 50, garrison france 75");
    }

    @Test
    void theFirstBotBeatsRandomPlay() throws Exception {
        assertThat(Printed.by(FirstBot.class))
                .containsPattern("mine wins [5-9]\\d\\.")
                .containsPattern("random wins [1-4]?\\d\\.");
    }

    @Test
    void realDiceAreCheckedAndApplied() throws Exception {
        assertThat(Printed.by(RealDice.class))
                .contains("\"7\", is impossible", "potholes, 5\" wide, 4\" long", "(capacity 3, 3)");
    }

    @Test
    void aCorrectedFigureIsUsedAndIsTheUsers() throws Exception {
        assertThat(Printed.by(HouseFigure.class, "samples/stronger-france.json").lines())
                .containsExactly(
                        "At full tax France fields 460 points (house).",
                        "At full tax France fields 520 points (user).");
    }

    @Test
    void theFourthGameRuns() throws Exception {
        assertThat(Printed.by(Doublets.class)).startsWith("The laws hold. The banks end at ");
    }

    @Property(seed = "1", tries = 10)
    void theFourthGameKeepsTheLaws(@ForAll long seed) {
        assertThat(Laws.of(Doublets.game())
                        .check(Seed.of(seed), (view, moves, random) -> moves.head())
                        .isOver())
                .isTrue();
    }

    @Test
    void searchBeatsRandomPlayInAGameThatGivesItNoHelp() {
        Doublets game = Doublets.game();
        Standings standings = Arena.of(game, Seed.of(1))
                .enter("search", Bots.search(game))
                .enter("random", Bots.random())
                .play(60);
        assertThat(standings.scores().head().winRate().low()).isGreaterThan(0.5);
    }

    @Test
    void thePythonBotPlaysACampaignToItsEnd() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command = new ProcessBuilder(
                "python3",
                "python/bot.py",
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("surefire.test.class.path"),
                Hasard.class.getName());
        Process python;
        try {
            python = command.redirectErrorStream(true).start();
        } catch (IOException e) {
            python = abort("There is no python3 here.");
        }
        assertThat(new String(python.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .startsWith("Edward ")
                .contains("of 8 victories");
        assertThat(python.waitFor()).isZero();
    }
}
