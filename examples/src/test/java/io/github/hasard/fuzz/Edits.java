package io.github.hasard.fuzz;

import io.github.hasard.data.Json;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Spoils a sound text or document in a few places. Raw bytes seldom get past the syntax; an edit reaches the checks
 * behind it, and the rules behind those.
 */
final class Edits {
    private static final Seq<Json> EDGES = Json.parse("""
                    [0, 1, -1, 2, 3, 6, 7, 10, 12, 20, 50, 64, 99, 100, 200, 1000, 9999, 10000, 100000, 1000000,
                     2147483647, -2147483648, 9223372036854775807, 0.01, 0.5, 1e99, true, false, null, [], {}, [[]], [{}],
                     "", "-", "'", "0", "0,0", "d6", "100d100", "d6-6", "RRRRRRRRRRRR", "note", "source", "chance", "to", "as",
                     "a: b", "a to b", "</script><b>", "\\u001b[2J", "\\ud800", "İ", "٣", "%s", "$1\\\\"]""", "edges").items();

    private static final Seq<Integer> EXTREMES = Array.of(-1, 0, Integer.MIN_VALUE, 100, 1000, Integer.MAX_VALUE);
    private static final Pattern FIGURE = Pattern.compile("(?<=\":)-?[0-9]+(?=[,}])");

    private final Json sound;
    private final Seq<Tuple2<String, Json>> members;

    Edits(Json sound) {
        this.sound = sound;
        this.members = Array.ofAll(members(sound));
    }

    Json spoil(Input input) {
        Json json = sound;
        for (int edits = 1 + input.below(8) / 3; edits > 0; edits--) {
            json = edit("", json, input, false);
        }
        return json;
    }

    /** Sets one figure to an extreme. Few other edits land on a figure, in a document that is mostly words. */
    static Function<Input, Json> ofFigures(Json sound) {
        String text = sound.toString();
        Seq<MatchResult> figures = Array.ofAll(FIGURE.matcher(text).results());
        return input -> {
            MatchResult figure = input.oneOf(figures);
            return Json.parse(
                    text.substring(0, figure.start()) + input.oneOf(EXTREMES) + text.substring(figure.end()), "data");
        };
    }

    /** Changes, adds, drops or repeats a word, and may take the new one from {@code words}. */
    static String spoil(String text, Seq<String> words, Input input) {
        Seq<String> parts = Array.of(text.split("(?<=[ ,:])|(?=[ ,:])", -1));
        int at = input.below(parts.size());
        String word = switch (input.below(4)) {
            case 0 -> input.oneOf(EDGES).text().getOrElse("");
            case 1 -> input.text(input.below(16));
            default -> input.oneOf(words);
        };
        return switch (input.below(8)) {
            case 0 -> parts.removeAt(at).mkString();
            case 1 -> parts.take(at).mkString();
            case 2 -> parts.insert(at, word + " ").mkString();
            case 3 -> text + " " + word;
            case 4 -> text + parts.drop(at).mkString().repeat(input.below(64));
            default -> parts.update(at, word).mkString();
        };
    }

    private Json edit(String key, Json json, Input input, boolean mayStop) {
        boolean stop = mayStop && input.below(6) == 0;
        Seq<Tuple2<String, Json>> entries = json.entries().reject(entry -> isRemark(entry._1));
        if (!stop && !entries.isEmpty()) {
            Tuple2<String, Json> entry = input.oneOf(entries);
            return json.with(entry._1, edit(entry._1, entry._2, input, true));
        } else if (!stop && !json.items().isEmpty()) {
            return Json.of(json.items().update(input.below(json.items().size()), (UnaryOperator<Json>)
                    item -> edit(key, item, input, true)));
        }
        return switch (input.below(8)) {
            case 0, 1 -> input.oneOf(EDGES);
            case 2, 3 -> namesake(key, json, input);
            case 4 -> input.oneOf(members)._2;
            default -> reshape(json, input);
        };
    }

    /** A value that the document has elsewhere under the same key, and so is likely to be accepted. */
    private Json namesake(String key, Json json, Input input) {
        Json other = input.oneOf(
                members.filter(member -> member._1.equals(key)).map(Tuple2::_2).append(json));
        return other.isArray() && !json.isArray() && !other.items().isEmpty() ? input.oneOf(other.items()) : other;
    }

    private Json reshape(Json json, Input input) {
        Seq<Json> items = json.items();
        if (!items.isEmpty()) {
            int at = input.below(items.size());
            return Json.of(
                    switch (input.below(4)) {
                        case 0 -> items.removeAt(at);
                        case 1 -> items.take(at);
                        case 2 -> items.reverse();
                        default -> items.insertAll(at, Array.fill(1 << input.below(9), items.get(at)));
                    });
        } else if (!json.entries().isEmpty()) {
            Tuple2<String, Json> entry = input.oneOf(json.entries());
            Tuple2<String, Json> other = input.oneOf(members);
            return switch (input.below(4)) {
                case 0 -> json.with(other._1, other._2);
                case 1 -> json.with(entry._1 + input.text(2), entry._2);
                default -> Json.of(LinkedHashMap.ofEntries(json.entries().remove(entry)));
            };
        }
        String text = json.text().getOrElse("");
        return text.matches("-?[0-9]+")
                ? input.oneOf(EDGES.take(20))
                : Json.of(
                        spoil(text, members.flatMap(member -> member._2.text()).append(""), input));
    }

    private static Seq<Tuple2<String, Json>> members(Json json) {
        return Vector.ofAll(json.entries())
                .reject(entry -> isRemark(entry._1))
                .flatMap(entry -> members(entry._2).prepend(Tuple.of(entry._1, entry._2)))
                .appendAll(json.items().flatMap(Edits::members));
    }

    private static boolean isRemark(String key) {
        return key.equals("note") || key.equals("source") || key.equals("summary");
    }
}
