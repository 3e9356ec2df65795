package io.github.hasard.promises;

import io.github.hasard.data.Json;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Try;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.zip.GZIPInputStream;

/**
 * What one version promised, as {@link Freeze} wrote it down.
 *
 * <p>A conversation is with {@code serve}. Each line is a request, then after tabs the {@link Wire facts} that its reply
 * must have. The request {@code again} repeats the last {@code load}. A release's conversations hold only what those of
 * earlier releases do not.
 */
record Release(Path folder) {
    static final Path ALL = Path.of("src/test/released");
    static final String AGAIN = "again";

    static Seq<Release> all() {
        return List.of(ALL.toFile().list()).sorted().map(version -> new Release(ALL.resolve(version)));
    }

    /** Each type's name is on a line of its own, and its facts follow, indented. */
    Map<String, Seq<String>> api() {
        return List.of(text("api.txt").split("\n(?! )", -1))
                .reject(String::isBlank)
                .map(block -> List.ofAll(block.lines()).map(String::strip))
                .toLinkedMap(List::head, List::tail);
    }

    Seq<String> command() {
        return List.ofAll(text("command.txt").lines());
    }

    /** Whether it has a {@link #schema} and a {@link #programBot}, which the first release had not. */
    boolean hasSchemaAndProgramBots() {
        return !folder.endsWith("0.1.0");
    }

    /** Each fact, then a tab and its game. In the file, one line has all the games of a fact. */
    Seq<String> schema() {
        return lines(folder.resolve("schema.txt.gz")).flatMap(line -> {
            Seq<String> parts = Array.of(line.split("\t", -1));
            return parts.tail().map(game -> parts.head() + "\t" + game);
        });
    }

    Seq<String> programBot() {
        return List.ofAll(text("cmd-bot.txt").lines());
    }

    /** The refusal codes that no conversation meets, each after the module that gives it. */
    Seq<String> rareCodes() {
        return List.ofAll(text("rare-codes.txt").lines());
    }

    Seq<Path> conversations() {
        return List.of(folder.resolve("serve").toFile().list()).sorted().map(folder.resolve("serve")::resolve);
    }

    static Seq<String> lines(Path gzipped) {
        return Try.withResources(() -> new GZIPInputStream(Files.newInputStream(gzipped)))
                .of(in -> Array.ofAll(new String(in.readAllBytes(), StandardCharsets.UTF_8).lines()))
                .get();
    }

    /** Holds the conversation with today's {@code serve}, and lists what its replies lack. */
    static Seq<String> breaks(Seq<String> conversation) {
        Seq<Seq<String>> lines = conversation.map(line -> Array.of(line.split("\t", -1)));
        var requests = new ArrayList<String>();
        String load = "";
        for (Seq<String> line : lines) {
            load = line.head().startsWith("{\"op\":\"load\"") ? line.head() : load;
            String request = line.head().equals(AGAIN) ? load : line.head();
            // Most lines only lead on to the next, so their replies are kept short.
            requests.add(line.size() > 1 ? request : request.substring(0, request.length() - 1) + ",\"want\":[]}");
        }
        return lines.zip(Wire.serve(Array.ofAll(requests))).zipWithIndex().flatMap(numbered -> {
            Seq<String> promised = numbered._1._1.tail();
            String reply = numbered._1._2;
            Seq<String> lost = promised.isEmpty()
                    ? List.of(reply).filter(text -> !text.startsWith("{\"ok\":true"))
                    : promised.removeAll(Wire.of(Json.parse(reply, "reply")));
            return lost.map(fact -> "line " + (numbered._2 + 1) + ": " + fact);
        });
    }

    private String text(String name) {
        return Try.of(() -> Files.readString(folder.resolve(name))).get();
    }
}
