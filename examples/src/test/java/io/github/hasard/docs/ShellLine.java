package io.github.hasard.docs;

import io.github.hasard.cli.Run;
import io.github.hasard.cli.table.RunningTable;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One command of a page, as words without their quotes, its comment or the variables set before it. */
record ShellLine(Seq<String> words) {
    private static final String WORD = "((?:\"[^\"]*\"|'[^']*'|[^\\s\"'])+)";
    private static final Seq<String> OPERATORS = List.of(">", "|", "&&", ";");
    /** Answers every prompt of a game with real dice: the first move on the menu, or a roll left to chance. */
    private static final String ANSWERS = "roll\n1\n".repeat(60);

    static Seq<ShellLine> of(String script) {
        return List.ofAll(script.replace("\\\n", " ").lines())
                .map(line -> Checkout.firstGroups(WORD, line)
                        .takeUntil(word -> word.startsWith("#"))
                        .dropWhile(word -> word.matches("[A-Z_]+=.*"))
                        .map(word -> word.replaceAll("\"([^\"]*)\"|'([^']*)'", "$1$2")))
                .filter(words -> !words.isEmpty())
                .map(ShellLine::new);
    }

    boolean isHasard() {
        return words.head().equals("hasard") || words.head().equals("examples/hasard");
    }

    /** Whether it is a form to fill in, or just a command's name. */
    boolean isIncomplete() {
        return words.size() < 3
                || words.exists(word -> word.matches(".*(\\b(GAME|FILE|FOLDER|SEAT|EXPR|OUT|BOT|N)\\b|\\.\\.\\.).*"));
    }

    /** The word after each use of a flag, or the rest of the word if the two are joined. */
    Seq<String> valuesOf(String flag) {
        return words.zip(words.tail().append(""))
                .filter(pair -> pair._1.startsWith(flag))
                .map(pair -> pair._1.equals(flag) ? pair._2 : pair._1.substring(flag.length()));
    }

    /**
     * Runs a hasard command in this JVM, as if from a folder, and gives what it printed. A tournament is cut to two games
     * and a search to one iteration, and a table is stopped once it serves.
     */
    String runIn(Path folder) throws IOException {
        Seq<String> args = words.takeUntil(OPERATORS::contains)
                .zipWith(words.tail(), (before, word) -> switch (before) {
                    case "--games" -> String.valueOf(Math.min(2, Integer.parseInt(word)));
                    case "--bots", "--seat" ->
                        word.replaceAll("search(:\\d+)?", "search:1")
                                .replace("java:", "java:" + folder + File.separator)
                                .replace(" examples/", " " + Checkout.ROOT + "/examples/");
                    case "--host" -> "127.0.0.1";
                    case "--save" -> folder.resolve(word).toString();
                    default -> located(word, folder);
                });
        if (args.headOption().contains("table")) {
            try (var table =
                    RunningTable.start(folder.resolve("saves"), args.tail().toJavaArray(String[]::new))) {
                return table.printed();
            }
        }
        String printed = Run.withInput(
                        words.contains("manual") ? ANSWERS : "",
                        args.takeUntil(OPERATORS::contains).toJavaArray(String[]::new))
                .ok();
        for (String file : valuesOf(">")) {
            Files.writeString(folder.resolve(file), printed);
        }
        return printed;
    }

    private static String located(String word, Path folder) {
        if (!word.matches(".+\\.(json|html|svg)")) {
            return word;
        }
        int start = word.indexOf('@') + 1;
        String name = word.substring(start);
        return word.substring(0, start) + (name.startsWith("examples/") ? Checkout.ROOT : folder).resolve(name);
    }

    @Override
    public String toString() {
        return words.mkString(" ");
    }
}
