package io.github.hasard.cli.table;

import static io.github.hasard.cli.table.RunningTable.at;
import static io.github.hasard.cli.table.RunningTable.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.FourthGameTest;
import io.github.hasard.cli.Run;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.GameProvider;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The command: whom it lets in, its limits, and its saves. */
@Timeout(120)
class TableServerTest {
    private static final Json EDWARD = Json.object().with("game", "edward-i");

    @TempDir
    Path saves;

    @Test
    void itListensOnLoopbackAndAnswersOnlyToItsOwnNamesAndPages() {
        try (var table = RunningTable.start(saves, "--allow-host", "games.test")) {
            String own = table.address().getAuthority();
            String key = "Authorization: Bearer " + table.hostKey();
            assertThat(table.address().getHost()).isEqualTo("127.0.0.1");
            for (String host : List.of(own, "LocalHost:9", "games.test")) {
                assertThat(table.send("POST /api/open", "{}", "Host: " + host, "Origin: http://" + host, key)
                                .status())
                        .isEqualTo(200);
            }
            for (String host : List.of("Host: other.test", "Host: localhost.other.test", "Accept: */*")) {
                assertThat(table.send("GET /", "", host).refusal()).startsWith("403 forbidden");
            }
            for (String origin : List.of("http://other.test", "null", "http://127.0.0.1:9")) {
                assertThat(table.send("POST /api/start", EDWARD.toString(), "Host: " + own, "Origin: " + origin, key)
                                .refusal())
                        .startsWith("403 forbidden");
            }
            assertThat(table.call("", "start", EDWARD).refusal()).startsWith("403 forbidden");
            assertThat(games(table)).isEmpty();
        }
    }

    @Test
    void itServesTheClientAndNoOtherFile() {
        try (var table = RunningTable.start(saves)) {
            assertThat(table.send("GET /play", "", "Host: localhost").head()).contains(" 200 ", "default-src 'self'");
            assertThat(table.send("GET /play.js", "", "Host: localhost").head()).contains("text/javascript");
            for (String path : List.of("/Server.class", "/../../pictures/page.js", "/%2e%2e/play.js", "/none.js")) {
                assertThat(table.send("GET " + path, "", "Host: localhost").refusal())
                        .startsWith("404 not-found");
            }
            assertThat(table.send("GET /api/open", "", "Host: localhost").refusal())
                    .startsWith("405");
        }
    }

    @Test
    void aBodyPastItsLimitOrInTheWrongFormChangesNothing() {
        try (var table = RunningTable.start(saves)) {
            assertThat(table.host("open", " ".repeat(16 * 1024 - 2) + "{}").status())
                    .isEqualTo(200);
            assertThat(table.host("open", " ".repeat(16 * 1024 - 1) + "{}").refusal())
                    .contains("413 too-large", "16 kB");
            assertThat(table.host("start", EDWARD + " ".repeat(6 << 20)).refusal())
                    .contains("413 too-large", "6144 kB");
            assertThat(List.<Object>of(
                            "",
                            "[]",
                            "{",
                            EDWARD.with("colour", 1),
                            EDWARD.with("game", "chess"),
                            EDWARD.with("options", Json.object().with("battles", "none"))))
                    .allSatisfy(body ->
                            assertThat(table.host("start", body).refusal()).startsWith("400 bad-request"));
            assertThat(games(table)).isEmpty();
        }
    }

    @Test
    void atTheLimitOfOpenGamesOnlyAFinishedOneMakesRoomAndItsRecordStays() {
        try (var table = RunningTable.start(saves, "--max-games", "1")) {
            Tab tab = Tab.of(table, table.host("start", EDWARD).ok(), "edward");
            assertThat(table.host("start", EDWARD).refusal()).contains("too-many-games", "limit of 1");
            tab.call("resign", Json.object()).ok();
            table.host("start", EDWARD).ok();

            assertThat(games(table).map(game -> text(game, "name"))).containsExactly("edward-i-2");
            assertThat(tab.call("about", Json.object()).refusal()).startsWith("403");
            assertThat(saved("edward-i-1").isOver()).isTrue();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRequestCanNameOnlyTheBuiltInBotsAndThoseOfTheCommandLine() {
        Path touched = saves.resolve("touched");
        try (var table =
                RunningTable.start(saves, "--bot", "mine=cmd:while read status; do echo 'tax france half'; done")) {
            for (String bot : List.of(
                    "cmd:touch " + touched, "x=cmd:touch " + touched, "class:java.lang.Object", "java:A.java")) {
                assertThat(table.host(
                                        "start",
                                        EDWARD.with("takers", Json.object().with("edward", bot)))
                                .refusal())
                        .startsWith("400 bad-request");
            }
            assertThat(games(table)).isEmpty();
            Json game = table.host("start", EDWARD.with("takers", Json.object().with("edward", "mine")))
                    .ok();

            // Its second answer is the same as its first, and is refused.
            assertThat(text(Tab.of(table, game, "opponent").awaitTurn(), "status", "ending"))
                    .isEqualTo("forfeit");
            assertThat(saved("edward-i-1").record().entries().head()).isEqualTo("edward: tax france half");
            assertThat(touched).doesNotExist();
        }
    }

    @Test
    void aRestartCarriesOnWithTheSameLinksAndTheSameDice() {
        Json game;
        Json stale;
        String address;
        try (var table = RunningTable.start(saves, "edward-i", "--seat", "opponent=guest", "--seed", "9")) {
            game = games(table).head();
            address = table.address().getFragment();
            Tab tab = Tab.of(table, game, "edward");
            tab.playFirst();
            stale = tab.look();
            assertThat(table.printed())
                    .contains(
                            "opponent: http://",
                            "play#" + Tab.of(table, game, "opponent").key());
            assertThat(saved("edward-i-1").length()).isEqualTo(1);
        }
        try (var table = RunningTable.start(saves, "edward-i", "--seat", "opponent=guest")) {
            Tab tab = Tab.of(table, game, "edward");
            assertThat(table.address().getFragment()).isEqualTo(address);
            assertThat(tab.on(stale, "play", Tab.moves(stale).head()).refusal()).startsWith("409 stale");
            assertThat(at(tab.next(stale, false), "board")).isEqualTo(at(stale, "board"));
            List.range(1, 8).forEach(move -> tab.playFirst());
        }
        var unbroken = List.range(0, 8)
                .foldLeft(
                        Match.start(EdwardI.campaign(), Seed.of(9)),
                        (match, move) -> match.play(match.moves().head()).get());
        assertThat(unbroken.length()).isGreaterThan(8);
        assertThat(saved("edward-i-1").record()).isEqualTo(unbroken.record());
    }

    @Test
    void twoTablesNeverShareAPortOrAGame() {
        try (var table = RunningTable.start(saves, "edward-i")) {
            String port = String.valueOf(table.address().getPort());
            assertThat(Run.of("table", "--port", port, "--saves", saves.toString())
                            .refused())
                    .contains(port, "--port");
            assertThat(Run.of("table", "edward-i", "--port", "0", "--saves", saves.toString())
                            .refused())
                    .contains("Another table has edward-i-1 open");
        }
    }

    @Test
    void aSaveThatFailsIsReportedAndTheNextMoveSavesBoth() throws IOException {
        try (var table = RunningTable.start(saves, "edward-i")) {
            Tab tab = Tab.of(table, games(table).head(), "edward");
            Path record = saves.resolve("edward-i-1/record.json");
            Files.delete(record);
            Files.createDirectory(record);
            tab.playFirst();
            assertThat(text(tab.look(), "trouble")).contains("could not be saved");
            assertThat(table.warned()).contains("record.json cannot be written");

            Files.delete(record);
            tab.playFirst();
            assertThat(text(tab.look(), "trouble")).isEmpty();
            assertThat(saved("edward-i-1").length()).isEqualTo(2);
        }
    }

    @Test
    void aDamagedSaveIsNamedAndLeftAsItIsAndTheOthersOpen() throws IOException {
        Seq<Json> games;
        try (var table = RunningTable.start(saves)) {
            games = List.fill(3, () -> table.host("start", EDWARD).ok()).sortBy(game -> text(game, "name"));
        }
        Path party = Files.writeString(saves.resolve("edward-i-1/party.json"), "{");
        Path record = Files.writeString(saves.resolve("edward-i-2/record.json"), "{");
        try (var table = RunningTable.start(saves)) {
            assertThat(table.warned()).contains("edward-i-1 is left out", "party.json:1");
            assertThat(Tab.of(table, games.get(1), "edward")
                            .call("about", Json.object())
                            .refusal())
                    .contains("record.json:1");
            Tab.of(table, games.get(2), "edward").playFirst();
        }
        assertThat(List.of(party, record)).allSatisfy(file -> assertThat(file).hasContent("{"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsUserCanReadTheKeysAndTheRecords() throws IOException {
        RunningTable.start(saves, "edward-i").close();
        for (String name : List.of("host.json", "edward-i-1")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(saves.resolve(name))))
                    .endsWith("------");
        }
    }

    @Test
    void aFourthGamesJarIsOfferedAndPlayed(@TempDir Path jar) throws IOException {
        Files.writeString(
                Files.createDirectories(jar.resolve("META-INF/services")).resolve(GameProvider.class.getName()),
                FourthGameTest.Provider.class.getName());
        try (var table = RunningTable.start(saves, "--classpath", jar.toString())) {
            assertThat(table.host("catalogue", "{}").body()).contains("doublets", "the turns that each player has");
            Json order = Json.object()
                    .with("game", "doublets")
                    .with("options", Json.object().with("turns", "1"));
            Tab tab = Tab.of(table, table.host("start", order).ok(), "caster");
            while (text(tab.awaitTurn(), "status", "turn").equals("decision")) {
                tab.playFirst();
            }
            assertThat(text(tab.look(), "status", "summary")).contains("The banks end at");
        }
    }

    private static Seq<Json> games(RunningTable table) {
        return at(table.host("open", "{}").ok(), "games").items();
    }

    private Match<?, ?> saved(String name) {
        return Games.installed().open(GameRecord.read(saves.resolve(name).resolve("record.json")));
    }
}
