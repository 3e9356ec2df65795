package io.github.hasard.cli.unpourtous;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Run;
import io.github.hasard.game.Match;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintedSheetTest {
    private static final String ROSTER = """
            {"name": "</title><script>alert(1)</script> 100%s", "warband": "guards", "members": [
              {"name": "<img src=x> & Hervé", "type": "brigadier", "kit": ["pistol"]},
              {"name": "Swiss", "type": "guard", "count": 2, "kit": ["halberd"]}]}
            """;

    @Test
    void aSheetHasEachFighterAndHisRulesAndKeepsNamesAsText(@TempDir Path folder) throws IOException {
        Path roster = Files.writeString(folder.resolve("roster.json"), ROSTER);
        Path page = folder.resolve("sheet.html");

        assertThat(Run.of("roster", roster.toString(), "--html", page.toString())
                        .ok())
                .startsWith("Wrote ");
        assertThat(Files.readString(page))
                .contains(
                        "&lt;img src=x&gt; &amp; Hervé",
                        "100%s",
                        "Swiss 1",
                        "Swiss 2",
                        "3 fighters",
                        "<b>Leader.</b>",
                        "Range 8 inches, Strength 3")
                .doesNotContain("<script", "<img");
    }

    @Test
    void onlyForceOverwritesAPageAndNothingOverwritesTheRoster(@TempDir Path folder) throws IOException {
        String roster = Files.writeString(folder.resolve("roster.json"), ROSTER).toString();
        Path page = Files.writeString(folder.resolve("sheet.html"), "mine");

        assertThat(Run.of("roster", roster, "--html", page.toString()).refused())
                .contains("--force");
        assertThat(Run.of("roster", "no-such.json", "--html", page.toString(), "--force")
                        .refused())
                .contains("no-such.json");
        assertThat(page).hasContent("mine");
        assertThat(Run.of("roster", roster, "--html", roster, "--force").refused())
                .contains("made from");
        assertThat(Files.readString(Path.of(roster))).isEqualTo(ROSTER);
        assertThat(Run.of("roster", "guards", "--html", page.toString(), "--force")
                        .ok())
                .startsWith("Wrote ");
        assertThat(Files.readString(page)).contains("Valcourt");
    }

    @Test
    void aRosterFromStepsThatAreNotFinishedComesWithAWarning(@TempDir Path folder) throws IOException {
        var game = UnPourTous.aftermath(
                UnPourTous.rules().roster("guards"), Report.defeat().withFallen("Marsan"));
        // A D66 is typed as the number that it makes, and 22 is a leg wound.
        var injured = Match.startWithRealDice(game).playAll("22");
        Path save = folder.resolve("save.json");
        injured.record().save(save);
        Run early = Run.of("roster", save.toString());
        injured.playAll("1 1 1 1 1 1", "done").record().save(save);

        assertThat(early.ok()).contains("Leg Wound");
        assertThat(early.err()).contains("has not finished");
        assertThat(Run.of("roster", save.toString()).err()).isEmpty();
    }
}
