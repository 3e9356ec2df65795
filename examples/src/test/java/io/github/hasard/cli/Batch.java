package io.github.hasard.cli;

import io.github.hasard.cli.io.Console;
import io.github.hasard.data.Json;
import io.vavr.collection.Seq;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs commands one after another in one JVM, and prints a line of JSON for each: its exit code and how it began. */
public final class Batch {
    private static final int KEPT = 2000;

    private Batch() {}

    /** Takes a JSON list of commands, each a list of words. A last word {@code <FILE} gives standard input. */
    public static void main(String[] args) throws IOException {
        for (Json command : Json.parse(args[0], "commands").items()) {
            Seq<String> words = command.items().flatMap(Json::text);
            boolean fed = words.last().startsWith("<");
            var printed = new ByteArrayOutputStream();
            try (InputStream in =
                    fed ? Files.newInputStream(Path.of(words.last().substring(1))) : InputStream.nullInputStream()) {
                int code = Hasard.run(
                        new Console(in, printed, printed, false),
                        (fed ? words.init() : words).toJavaArray(String[]::new));
                String text = printed.toString(StandardCharsets.UTF_8);
                System.out.println(Json.object()
                        .with("code", code)
                        .with("length", text.length())
                        .with("text", text.substring(0, Math.min(KEPT, text.length()))));
            }
        }
    }
}
