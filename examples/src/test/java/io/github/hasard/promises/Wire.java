package io.github.hasard.promises;

import io.github.hasard.cli.Run;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** What a program can rely on in the command's output, as facts: keys with their types, and the words that it matches. */
final class Wire {
    /** The keys whose values are promised, and not only their types. */
    private static final Pattern WORDS =
            Pattern.compile("\\.(ok|turn|seat|ending|error\\.code|moves\\[]|winners\\[]|entries\\[])");

    /** The keys of a decision that {@code want} can leave out. */
    private static final Seq<String> LARGE = List.of("moves", "choices", "view", "events");

    private static final Pattern FLAG = Pattern.compile("(?m)^ {2,6}(?:-\\w, )?(--[\\w-]+)(?:, (--[\\w-]+))?");
    private static final Pattern COMMAND = Pattern.compile("(?m)^  ([a-z]+) ");

    private Wire() {}

    /** One line of {@code serve}, or of {@code --format json}. */
    static Seq<String> of(Json reply) {
        var facts = new LinkedHashSet<String>();
        gather("", reply, facts);
        if (facts.contains(".turn = \"decision\"")) {
            LARGE.filter(key -> reply.get(key).isEmpty()).forEach(key -> facts.add("." + key + " is left out"));
        }
        return List.ofAll(facts);
    }

    /** Whether a fact gives a value, and not a type. */
    static boolean isWord(String fact) {
        return fact.contains(" = ");
    }

    /** How many keys lead to what a fact is about. */
    static int depth(String fact) {
        return fact.substring(0, fact.indexOf(' ')).split("\\.", -1).length - 1;
    }

    /** The keys that a {@code cmd:} bot is sent with {@code --features}. It answers once, and then forfeits. */
    static Seq<String> ofProgramBot(Path scratch) throws IOException {
        Path script = Files.writeString(scratch.resolve("bot.sh"), """
                for answer in 'tax france half' nonsense; do
                    read -r status && printf '%s\\n' "$status" >>"$0.heard" && echo "$answer"
                done
                cat >>"$0.heard"
                """);
        String unused = Run.of(
                        "arena", "edward-i", "--games", "1", "--features", "--bots", "cmd:sh '" + script + "',random")
                .ok();
        return List.ofAll(Files.readAllLines(scratch.resolve("bot.sh.heard")))
                .zipWithIndex()
                .flatMap(status -> of(Json.parse(status._1, "status"))
                        .filter(fact -> depth(fact) <= (fact.matches("\\.(features|layout).*") ? 2 : 1))
                        .map(fact -> "status " + (status._2 + 1) + ": " + fact));
    }

    /** Every command with each of its flags, every game with each of its seats and options, and the arena's keys. */
    static Seq<String> ofCommand() {
        return commands(List.empty())
                .appendAll(Catalogue.games()
                        .flatMap(game -> game.options()
                                .keySet()
                                .toList()
                                .map(key -> "option " + key)
                                .appendAll(game.seats().map(seat -> "seat " + seat))
                                .map(fact -> game.id() + " " + fact)))
                .appendAll(of(Json.parse(
                                Run.of("arena", "edward-i/event", "--games", "1", "--format", "json")
                                        .ok(),
                                "arena"))
                        .reject(fact -> fact.startsWith(".endings."))
                        .map(fact -> "arena --format json " + fact));
    }

    /** One reply for each request. */
    static Seq<String> serve(Seq<?> requests) {
        return Array.ofAll(Run.withInput(requests.mkString("\n"), "serve").ok().lines());
    }

    private static Seq<String> commands(Seq<String> words) {
        String help = Run.of(words.append("--help").toJavaArray(String[]::new)).ok();
        String name = words.prepend("hasard").mkString(" ");
        int list = help.indexOf("\nCommands:");
        return List.ofAll(FLAG.matcher(help).results())
                .flatMap(found -> List.of(found.group(1), found.group(2)).flatMap(Option::of))
                .map(flag -> name + " " + flag)
                .prepend(name)
                .appendAll(List.ofAll(COMMAND.matcher(list < 0 ? "" : help.substring(list))
                                .results())
                        .flatMap(found -> commands(words.append(found.group(1)))));
    }

    private static void gather(String path, Json value, Set<String> facts) {
        if (path.equals(".record.data")) {
            return;
        }
        if (value.isObject()) {
            String type = path.equals(".events[]")
                    ? ":" + value.get("type").flatMap(Json::text).get()
                    : "";
            value.entries().forEach(member -> gather(path + type + "." + member._1, member._2, facts));
        }
        value.items().forEach(item -> gather(path + "[]", item, facts));
        facts.add(path + " is " + type(value));
        if (WORDS.matcher(path).matches()) {
            facts.add(path + " = " + value);
        }
    }

    private static String type(Json value) {
        if (value.isObject() || value.isArray()) {
            return value.isObject() ? "an object" : "a list";
        }
        String text = value.toString();
        return text.startsWith("\"")
                ? "text"
                : text.matches("null|true|false") ? text.replaceAll("true|false", "a flag") : "a number";
    }
}
