package io.github.hasard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.unpourtous.UnPourTous;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The limits of docs/formats.md, through the command, in a JVM with a 256 MB heap. */
class LimitsTest {
    private static final int VALUES = 200_000;
    private static final int ENTRIES = 100_000;
    private static final int BYTES = 8 << 20;

    private record Case(Seq<String> words, int code, String says) {}

    @TempDir
    Path folder;

    private Seq<Case> cases = Vector.empty();

    @Test
    void pastALimitComesARefusalThatNamesIt() throws Exception {
        Path huge = folder.resolve("huge.json");
        try (var sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(300L << 20);
        }
        String deep = file("[".repeat(1_000_000));
        for (String reader :
                List.of("replay", "roster", "event", "play --resume", "data edward-i --data", "serve --data")) {
            refuses("limit of 8 MB", reader, huge.toString());
            refuses("limit of 64 levels", reader, deep);
        }
        refuses("limit of " + VALUES, "replay", file(list("{}", VALUES)));
        refuses("limit of " + ENTRIES, "replay", file(record("{}", list("\"chance: 1\"", ENTRIES + 1))));
        refuses("limit", "odds dice", "6000d6");
        refuses("limit", "odds dice", "(".repeat(4000) + "1" + ")".repeat(4000));
        refuses("limit", "odds dice", "1+".repeat(6000) + "1");
        String lines = file("x".repeat(BYTES + 1) + "\n" + "[".repeat(1000) + "\n{\"op\":\"save\"}\n");
        answers("(?s).*limit of " + BYTES + " characters.*limit of 64 levels.*no-game.*", "serve", "<" + lines);
        check();
    }

    @Tag("soak")
    @Test
    void justWithinTheLimitsThereIsAResultOrAShortRefusal() throws Exception {
        String word = "é".repeat(BYTES / 2 - 50_000);
        for (String value : List.of(
                list("{}", VALUES - 10),
                list("{\"name\":\"x\"}", VALUES / 2 - 10),
                List.range(0, VALUES - 10).map(n -> "\"key" + n + "\":{}").mkString("{", ",", "}"),
                '"' + word + '"')) {
            refuses("", "roster", file("{\"name\":\"A\",\"warband\":\"guards\",\"members\":" + value + "}"));
            refuses("", "event", file("{\"edward\":{\"commands\":[{\"units\":" + value + "}]}}"));
            refuses("", "replay", file(record(value, "[]")));
            refuses("", "data edward-i --data", file("{\"troops\":" + value + "}"));
            refuses("", "data joan-of-arc/meung --data", file("{\"cards\":" + value + "}"));
            refuses("", "data joan-of-arc/meung --data", file("{\"scenario\":{\"units\":" + value + "}}"));
            refuses("", "data un-pour-tous/duel --data", file("{\"weapons\":" + value + "}"));
            answers(
                    "(?s).*bad-request.*",
                    "serve",
                    "<" + file("{\"op\":\"new\",\"game\":\"edward-i\",\"bots\":" + value + "}\n"));
        }
        refuses("Entry 1,", "replay", file(record("{}", list("\"chance: 1\"", ENTRIES))));
        refuses("Entry 1,", "replay", file(record("{}", "[\"edward: " + word + "\"]")));
        answers("(?s)outcome.*", "odds dice --format tsv", "1000d6");
        answers("(?s)outcome.*", "odds dice --format tsv", "d100000");
        check();
    }

    @Tag("soak")
    @Test
    void theLongestCampaignIsSavedAndReplayed() throws Exception {
        var game = UnPourTous.campaign().withOption("games", 100);
        var match = Match.start(game, Seed.of(1)).playOut(Bots.heuristic(game));
        Path record = folder.resolve("campaign.json");
        match.record().save(record);
        System.out.println(
                "The longest campaign has " + match.length() + " entries in " + Files.size(record) + " bytes.");
        answers("(?s)Un pour tous!.*", "replay", record.toString());
        answers("(?s)Un pour tous!.*", "play --seed 1 --resume", record.toString());
        check();
    }

    private void refuses(String says, String command, String argument) {
        cases = cases.append(new Case(List.of(command.split(" ", -1)).append(argument), 2, "(?s).*" + says + ".*"));
    }

    private void answers(String pattern, String command, String argument) {
        cases = cases.append(new Case(List.of(command.split(" ", -1)).append(argument), 0, pattern));
    }

    private void check() throws Exception {
        Seq<String> lines = List.ofAll(Jvm.usual()
                .print(Batch.class, Json.of(cases.map(Case::words)).toString())
                .lines());
        assertThat(lines).hasSameSizeAs(cases);
        cases.zip(lines).forEach(pair -> {
            Json run = Json.parse(pair._2, "run");
            String what = pair._1.words().init().mkString(" ") + ": " + run;
            assertThat(run.get("code")).as(what).containsExactly(Json.of(pair._1.code()));
            assertThat(run.get("text").get().text().get()).as(what).matches(pair._1.says());
            if (pair._1.code() != 0) {
                assertThat(Integer.parseInt(run.get("length").get().toString()))
                        .as(what)
                        .isLessThan(50_000);
            }
        });
    }

    private String file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "input", ".json"), text)
                .toString();
    }

    private static String list(String item, int count) {
        return "[" + (item + ",").repeat(count - 1) + item + "]";
    }

    /** A record of Edward I, whose own data counts towards the values in the file. */
    private static String record(String options, String moves) {
        Json data = options.equals("{}") ? Catalogue.game("edward-i").data().json() : Json.object();
        return "{\"format\":1,\"game\":\"edward-i\",\"revision\":1,\"options\":" + options + ",\"data\":" + data
                + ",\"moves\":" + moves + "}";
    }
}
