package io.github.hasard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's text stays text on its way through the commands, into results, errors, pictures and pages. */
class HostileNamesTest {
    /** Markup; then escapes that clear the screen, set the window's title and turn text round. */
    private static final String NAME = "</script><b>\u001b[2J\u001b]0;x\u0007\u009b1m\u202eZ";

    private static final String SHOWN = "</script><b>\\u001b[2J\\u001b]0;x\\u0007\\u009b1m\\u202eZ";

    @TempDir
    Path folder;

    private String name = NAME;
    private String shown = SHOWN;

    @Test
    void aFighterAndHisWarbandMayHaveMarkupInTheirNamesButNoEscapes() throws IOException {
        assertThat(Run.of("roster", renamed(Files.readString(Path.of("samples/roster.json")), "Capestang"))
                        .refused())
                .contains("members[0].name", "plain text")
                .matches(HostileNamesTest::isInert);

        name = "</script><b>";
        shown = name;
        String roster =
                renamed(Files.readString(Path.of("samples/roster.json")), "Capestang", "The Gentlemen of the Road");
        assertShown(Run.of("roster", roster).ok());
        assertShownThroughout("un-pour-tous/duel", "--option", "first=@" + roster);
        assertShownThroughout("un-pour-tous/aftermath", "--option", "roster=@" + roster);
    }

    @Test
    void aCardAndItsScenario() throws IOException {
        String data = "{\"cards\": {\"joan-1\": {\"name\": \"X\"}}, \"scenario\": {\"title\": \"X\"}}";
        assertShownThroughout("joan-of-arc/chinon", "--data", renamed(data, "X"));
    }

    @Test
    void aLeader() throws IOException {
        Json army = Json.read(Path.of("samples/battle.json")).get("opponent").get();
        assertShownThroughout("edward-i/event", "--option", "opponent=@" + renamed(army.toString(), "William Wallace"));
    }

    @Test
    void whateverAnErrorRepeats() throws IOException {
        String roster = Files.readString(Path.of("samples/roster.json"));
        assertShown(Run.of("roster", renamed(roster, "swashbuckler")).refused());
        assertShown(Run.of("roster", renamed(roster, "warband")).refused());
        assertShown(Run.of(NAME).refused());
        assertShown(Run.of("play", NAME).refused());
        assertShown(Run.of("games", "--" + NAME).refused());
        assertShown(Run.of("arena", "edward-i", "--games", NAME).refused());
        assertShown(Run.of("play", "edward-i", "--seat", NAME + "=human").refused());
        assertShown(Run.withInput(NAME + "\n", "play", "un-pour-tous/duel").err());
        assertThat(Run.of("odds", "dice", NAME).refused()).matches(HostileNamesTest::isInert);
        assertThat(Run.of("replay", "a\u001b[2J.json").refused()).contains("a\\u001b[2J.json");
        assertThat(Run.withInput(NAME + "\n", "serve").ok()).matches(HostileNamesTest::isInert);
    }

    private void assertShownThroughout(String game, String flag, String value) throws IOException {
        Path record = Files.createTempDirectory(folder, "game").resolve("record.json");
        Path page = record.resolveSibling("page.html");
        Path picture = record.resolveSibling("picture.svg");
        String played = Run.withInput("1\n".repeat(8), "play", game, flag, value, "--seed", "1", "--save", record + "")
                .ok();
        assertShown(played + Run.of("replay", record.toString()).ok());
        assertShown(Files.readString(record));
        String load = Json.object().with("op", "load").with("record", Json.read(record)) + "\n{\"op\": \"save\"}\n";
        assertShown(Run.withInput(load, "serve").ok());

        assertThat(Run.of("replay", record + "", "--html", page + "", "--svg", picture + "")
                        .code())
                .isZero();
        assertThat(Files.readString(picture))
                .contains("&lt;/script&gt;&lt;b&gt;")
                .doesNotContain("<b>", "</script")
                .matches(HostileNamesTest::isInert);
        String html = Files.readString(page);
        assertThat(html).doesNotContain("<b>").matches(HostileNamesTest::isInert);
        assertThat(html.split("</script", -1)).hasSameSizeAs(html.split("<script", -1));
    }

    private String renamed(String json, String... olds) throws IOException {
        String text = json;
        for (String old : olds) {
            assertThat(text).contains('"' + old + '"');
            text = text.replace('"' + old + '"', Json.of(name).toString());
        }
        return Files.writeString(Files.createTempFile(folder, "hostile", ".json"), text)
                .toString();
    }

    private void assertShown(String printed) {
        assertThat(printed).contains(shown).matches(HostileNamesTest::isInert);
    }

    private static boolean isInert(String printed) {
        return printed.chars().noneMatch(c -> (Character.isISOControl(c) && c != '\n' && c != '\t') || c == 0x202e);
    }
}
