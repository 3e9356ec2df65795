package io.github.hasard.cli.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.hasard.cli.Run;
import io.github.hasard.data.Json;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Games;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentTest {
    private static final String THREE = "--bots heuristic,random,other=random";

    @TempDir
    Path folder;

    private static Run arena(String flags, Object... more) {
        return Run.of(List.of(("arena " + flags).split(" ", -1))
                .appendAll(List.of(more).map(String::valueOf))
                .toJavaArray(String[]::new));
    }

    private static Json json(String flags, Object... more) {
        return Json.parse(arena("--format json " + flags, more).ok(), "arena")
                .without("seconds")
                .without("allocatedBytes");
    }

    private static double number(Json json, String... path) {
        return Double.parseDouble(
                List.of(path).foldLeft(json, (at, key) -> at.get(key).get()).toString());
    }

    private Path saved(String name, String flags) throws IOException {
        return Files.writeString(
                folder.resolve(name), arena("--format json edward-i " + flags).ok());
    }

    @Test
    void aRoundRobinPlaysTheGamesForEachPairFromBothSides() {
        Seq<Json> bots = json("edward-i --games 4 " + THREE).get("bots").get().items();
        for (Json bot : bots) {
            for (String side : List.of("edward", "opponent")) {
                assertThat(List.of("wins", "draws", "losses")
                                .map(key -> number(bot, "bySide", side, key))
                                .sum())
                        .isEqualTo(4.0);
            }
            assertThat(number(bot, "rating")).isStrictlyBetween(number(bot, "ratingLow"), number(bot, "ratingHigh"));
            assertThat(number(bot, "forfeits")).isZero();
        }
        assertThat(bots.map(bot -> number(bot, "rating")).sum().doubleValue()).isCloseTo(0, within(0.2));
    }

    @Test
    void rangesMergeToTheWholeInAnyOrderAndInStages() throws IOException {
        Path middle = saved("b.json", THREE + " --first 1 --games 2");
        Path ends = Files.writeString(
                folder.resolve("ends.json"),
                arena(
                                "--format json --merge",
                                saved("c.json", THREE + " --first 3 --games 1"),
                                saved("a.json", THREE + " --games 1"))
                        .ok());
        assertThat(json("--merge", middle, ends).without("ranges"))
                .isEqualTo(json("edward-i --games 4 " + THREE).without("ranges"));
        assertThat(arena("--merge", ends).ok()).contains("6 games", "Ranges: 0 to 0, 3 to 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    --first 1                                        | overlap, so some games would count twice: they hold 0 to 1 and 1 to 2
                    --first 2 --seed 2                               | differ in seed: 1 and 2
                    --first 2 --paired                               | differ in paired
                    --first 2 --clock 60000                          | differ in clock
                    --first 2 --bots random,heuristic                | differ in bots
                    --first 2 --data samples/stronger-france.json    | differ in data
                    --sprt 0,20                                      | A sequential test cannot be merged
                    """)
    void aMergeRefusesOverlapsAndOtherSetUps(String flags, String cause) throws IOException {
        assertThat(arena("--merge", saved("a.json", "--games 2"), saved("b.json", "--games 2 " + flags))
                        .refused())
                .contains(cause, "b.json");
    }

    @Test
    void aMergeRefusesWhatIsNoReportAndFlagsThatItWouldIgnore() throws IOException {
        Path sound = saved("a.json", "--games 2");
        Path spoilt = folder.resolve("spoilt.json");
        Json.read(sound).with("endings", Json.object().with("victory", 3)).save(spoilt);
        assertThat(arena("--merge", spoilt).refused()).contains("Its counts do not add up.");
        assertThat(arena("--merge samples/roster.json").refused()).contains("roster.json", "cannot be merged");
        assertThat(arena("--seed 3 --merge", sound).refused()).contains("no flag but --format");
    }

    @Test
    void aSequentialTestStopsOnceItIsClearAndSavesOnlyTheGamesThatCounted() {
        // Equal bots draw every pair, and ln(19) / -ln(2 - 2s) is 4.5 for the score s of 200 Elo.
        Json equal = json("edward-i --bots random,random --sprt 0,200 --threads 4 --save", folder);
        assertThat(number(equal, "games")).isEqualTo(10);
        assertThat(equal.get("sprt").get().get("result")).contains(Json.of("failed"));
        assertThat(folder.toFile().list()).hasSize(10);
        assertThat(arena("edward-i --sprt 0,20 --games 4").ok()).contains("No clear answer yet");
        assertThat(arena("edward-i --sprt 20").refused()).contains("two gains");
    }

    @Test
    void theFirstLossIsWrittenAsAPage() throws IOException {
        Path page = folder.resolve("loss.html");
        // In a pair between equal bots, each loses once.
        Run run = arena("edward-i --bots random,random --paired --games 2 --save", folder, "--loss", page);
        int lost = Games.installed()
                        .open(GameRecord.read(folder.resolve("game-0.json")))
                        .result()
                        .winners()
                        .contains("edward")
                ? 1
                : 0;
        assertThat(run.err()).contains("game " + lost + ", which random lost");
        Path again = folder.resolve("again.html");
        String record = folder.resolve("game-" + lost + ".json").toString();
        var unused = Run.of("replay", record, "--html", again.toString()).ok();
        assertThat(page).hasSameTextualContentAs(again);
        assertThat(arena("edward-i --loss", page).refused()).contains("already exists");
    }
}
