package io.github.hasard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.vavr.Tuple2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private static final String BATTLE = "samples/battle.json";

    @TempDir
    Path folder;

    @Test
    void theDemoPlaysAGameOfEachModuleToItsEnd() {
        String out = Run.of("demo").ok();
        assertThat(out).contains("Season 1 begins with a base of 500.", "of 8 victories");
        Hasard.SHELVES.forEach(
                shelf -> assertThat(out).contains("== " + shelf.demo().title() + " =="));
    }

    @ParameterizedTest
    @ValueSource(strings = {"demo", "games", "play", "replay", "arena", "odds", "odds dice", "event", "data", "serve"})
    void everyCommandHasHelpWithAnExample(String command) {
        assertThat(Run.of((command + " --help").split(" ", -1)).ok()).contains("Example: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            dmeo;                                   Did you mean "demo"?
            odds;                                   Name a command: dice
            play edward;                            Did you mean "edward-i"?
            play edward-i --seat king=human;        Unknown seat "king"
            play edward-i --seat edward=randm;      Did you mean "random"?
            play edward-i --players 4;              always for 2 players
            play edward-i --option battle=table;    Did you mean "battles"?
            play edward-i --data nowhere.json;      nowhere.json: There is no such file.
            play edward-i --save no/such/x.json;    its folder does not exist
            arena edward-i --bots random;           one bot for each side
            arena edward-i --games 0;               --games must be from 1
            arena edward-i --games many;            --games
            odds dice 1 2d6;                        position
            odds dice 999d999999;                   limit
            replay samples/battle.json;             "format" is missing
            event samples/battle.json --card 5C;    5C is passed over in Scotland
            event samples/battle.json --card 1H;    Unknown card "1H"
            """)
    void badInputExitsWithTwoAndASentence(String line, String message) {
        assertThat(Run.of(line.split(" ", -1)).refused()).contains(message);
    }

    @Test
    void gamesListsEachGameWithItsSeats() {
        assertThat(Run.of("games").ok()).contains("edward-i  ", "seats: edward, opponent", "--option battles");
    }

    @Test
    void diceOddsPrintAsLowestTermsInAscendingOrder() {
        assertThat(Run.of("odds", "dice", "-½D", "--format", "tsv").ok())
                .isEqualTo("outcome\tnumerator\tdenominator\n-3\t1\t3\n-2\t1\t3\n-1\t1\t3\n");
        assertThat(Run.of("odds", "dice", "2d6").ok())
                .containsPattern("7 +16.7% +1/6 +#{40}\n")
                .contains("mean 7.000");
    }

    @Test
    void printedDataIsAcceptedBackUnchanged() throws IOException {
        for (Game<?, ?> game : Catalogue.games()) {
            String printed = Run.of("data", game.id()).ok();
            Path file = Files.writeString(folder.resolve("data.json"), printed);
            assertThat(Run.of("data", game.id(), "--data", file.toString()).ok())
                    .isEqualTo(printed);
        }
    }

    @Test
    void theArenaGivesTheSameGamesOnAnyNumberOfThreads() {
        Json one = arena("1");
        assertThat(one.entries().map(Tuple2::_1))
                .contains("games", "decisions", "seconds", "allocatedBytes", "sides", "endings", "bots");
        assertThat(one.get("bots").get().items().head().entries().map(Tuple2::_1))
                .startsWith("name", "wins", "draws", "losses", "low", "high")
                .contains("forfeits", "rating", "bySide");
        assertThat(arena("2").without("seconds").without("allocatedBytes"))
                .isEqualTo(one.without("seconds").without("allocatedBytes"));
    }

    @Test
    void anArenaGameCanBeSavedAndReplayed() {
        assertThat(Run.of("arena", "edward-i", "--first", "3", "--games", "1", "--save", folder.toString())
                        .ok())
                .contains("1 games");
        assertThat(Run.of("replay", folder.resolve("game-3.json").toString()).ok())
                .contains("of 8 victories");
    }

    @Test
    void playSavesAfterEveryMoveAndResumes() {
        String file = folder.resolve("game.json").toString();
        assertThat(Run.withInput("2\ngarrison france 75\n", "play", "edward-i", "--seed", "1", "--save", file)
                        .ok())
                .contains("  2  tax france half");
        assertThat(GameRecord.read(Path.of(file)).entries())
                .containsExactly("edward: tax france half", "edward: garrison france 75");
        assertThat(Run.withInput("undo\n1\nquit\n", "play", "--resume", file).ok())
                .contains("Set the tax in Wales", "Undone.");
        assertThat(GameRecord.read(Path.of(file)).entries())
                .containsExactly("edward: tax france half", "edward: garrison france 0");
    }

    @Test
    void aResultThatIsAlsoTheLastEventIsPrintedOnce() {
        String file = folder.resolve("duel.json").toString();
        String played = Run.withInput("1\n".repeat(500), "play", "un-pour-tous/duel", "--seed", "1", "--save", file)
                .ok();
        String result = GameRecord.read(Path.of(file))
                .replay(Catalogue.game("un-pour-tous/duel"))
                .result()
                .summary();
        assertThat(played).containsOnlyOnce(result);
        assertThat(Run.of("replay", file).ok()).containsOnlyOnce(result);
    }

    @Test
    void playNeverOverwritesAFileUnasked() throws IOException {
        Path file = Files.writeString(folder.resolve("precious.txt"), "keep me");
        assertThat(Run.of("play", "edward-i", "--save", file.toString()).refused())
                .contains("already exists");
        assertThat(Run.withInput("save " + file + "\n", "play", "edward-i").err())
                .contains("already exists");
        assertThat(file).hasContent("keep me");
    }

    @Test
    void aWholeCampaignCanBePlayedFromTheMenuAndBadLinesChangeNothing() {
        Run run = Run.withInput("99\nnonsense\n" + "1\n".repeat(600), "play", "edward-i", "--seed", "4");
        assertThat(run.ok()).contains("of 8 victories");
        assertThat(run.err()).contains("numbered from 1 to 2", "Unknown move \"nonsense\"");
    }

    @Test
    void anUmpireCanUseRealCardsAndDice() {
        Run run = Run.withInput("2C 6H\n7\n4\n3\n", "event", BATTLE, "--dice", "manual", "--seat", "edward=human");
        assertThat(run.ok())
                .contains(
                        "6 of hearts, after",
                        "a patch of potholes, 5\" wide, 4\" long",
                        "2 supply wagons (capacity 2, 2)");
        assertThat(run.err()).contains("impossible");
    }

    @Test
    void theJacksEntryPointIsOnlyInTheUmpiresAndTheOpponentsBriefings() throws IOException {
        Json equal = Json.read(Path.of(BATTLE));
        String file = Files.writeString(
                        folder.resolve("b.json"),
                        equal.with("edward", equal.get("edward").get().with("points", 500))
                                .toString())
                .toString();
        assertThat(Run.of("event", file, "--card", "JS", "--seed", "1").ok()).contains("The entry point is");
        assertThat(Run.of("event", file, "--card", "JS", "--seed", "1", "--as", "edward")
                        .ok())
                .contains("secretly chooses an entry point")
                .doesNotContain("entry point is", "entry point:");
    }

    @Test
    void terminalEscapesInAUsersFileStayText() throws IOException {
        String hostile = Files.readString(Path.of(BATTLE)).replace("William Wallace", "W\\u001b[2Jallace");
        String out = Run.of(
                        "event",
                        Files.writeString(folder.resolve("b.json"), hostile).toString(),
                        "--seed",
                        "1")
                .ok();
        assertThat(out).contains("W\\u001b[2Jallace").doesNotContain("\u001b");
    }

    private static Json arena(String threads) {
        return Json.parse(
                Run.of(
                                "arena",
                                "edward-i",
                                "--bots",
                                "random,heuristic",
                                "--games",
                                "12",
                                "--threads",
                                threads,
                                "--format",
                                "json")
                        .ok(),
                "arena");
    }
}
