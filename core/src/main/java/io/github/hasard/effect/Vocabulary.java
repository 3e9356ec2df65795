package io.github.hasard.effect;

import io.github.hasard.data.Node;
import io.github.hasard.data.Ranges;
import io.github.hasard.dice.Dice;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * The words in which a game's effects are written in data files. A list is a sequence; an object names its word under
 * {@code do}. Four words are built in:
 *
 * <pre>{@code
 * {"do": "if", "when": {"is": CONDITION, ...}, "then": EFFECT, "else": EFFECT}
 * {"do": "roll", "for": "Weather", "dice": "1D", "table": [{"upTo": 3, "then": EFFECT}, {"upTo": 6, "then": EFFECT}]}
 * {"do": "choose", "by": CHOOSER, "prompt": "Take a reward", "options": {"gold": EFFECT, "glory": EFFECT}}
 * {"do": "say", "text": "It rains."}
 * }</pre>
 *
 * An effect is a finite tree with no loop in it, so one loaded from data always ends.
 *
 * @param <W> the game's world
 */
public final class Vocabulary<W> {
    private static final int LARGEST_TOTAL = 1_000_000;
    private static final List<String> BUILT_IN = List.of("if", "roll", "choose", "say");

    private final Map<String, Function<Node, Effect<W>>> effects;
    private final Map<String, Function<Node, Condition<W>>> conditions;
    private final Map<String, Chooser<W>> choosers;

    private Vocabulary(
            Map<String, Function<Node, Effect<W>>> effects,
            Map<String, Function<Node, Condition<W>>> conditions,
            Map<String, Chooser<W>> choosers) {
        this.effects = effects;
        this.conditions = conditions;
        this.choosers = choosers;
    }

    /** The built-in words alone. */
    public static <W> Vocabulary<W> basic() {
        return new Vocabulary<>(LinkedHashMap.empty(), LinkedHashMap.empty(), LinkedHashMap.empty());
    }

    /** Adds a primitive, whose reader takes its other keys from the same object. */
    public Vocabulary<W> effect(String word, Function<Node, Effect<W>> reader) {
        return new Vocabulary<>(effects.put(word, reader), conditions, choosers);
    }

    /** Adds a word for {@code is}. */
    public Vocabulary<W> condition(String word, Function<Node, Condition<W>> reader) {
        return new Vocabulary<>(effects, conditions.put(word, reader), choosers);
    }

    /** Adds a word for {@code by}. */
    public Vocabulary<W> chooser(String word, Chooser<W> chooser) {
        return new Vocabulary<>(effects, conditions, choosers.put(word, chooser));
    }

    /** Reads an effect, noting any problem on the node. */
    public Effect<W> read(Node node) {
        if (node.json().isArray()) {
            return Effect.sequence(node.list(this::read));
        }
        Option<String> word = node.get("do").oneOf("effect", BUILT_IN.appendAll(effects.keySet()), name -> name);
        if (word.isEmpty()) {
            node.abandon();
            return Effect.nothing();
        }
        return switch (word.get()) {
            case "if" -> when(node);
            case "roll" -> roll(node);
            case "choose" -> choice(node);
            case "say" -> Effect.emit(new Announced(node.get("text").line()));
            default -> effects.get(word.get()).get().apply(node);
        };
    }

    /** Reads a condition; none, with a problem on the node, if its word is unknown. */
    public Option<Condition<W>> readCondition(Node node) {
        return node.get("is")
                .oneOf("condition", conditions, word -> word._1)
                .map(word -> word._2.apply(node))
                .onEmpty(node::abandon);
    }

    private Effect<W> when(Node node) {
        Option<Condition<W>> condition = readCondition(node.get("when"));
        Effect<W> then = read(node.get("then"));
        Effect<W> otherwise = node.or("else", Effect.nothing(), this::read);
        return condition.map(known -> Effect.when(known, then, otherwise)).getOrElse(then);
    }

    private Effect<W> roll(Node node) {
        String what = node.get("for").line();
        Dice dice = node.get("dice").dice(-LARGEST_TOTAL, LARGEST_TOTAL);
        Node table = node.get("table");
        return Ranges.read(table, table.list(row -> row), dice, row -> read(row.get("then")))
                .map(rows -> Effect.roll(what, dice, new Lookup<>(rows)))
                .getOrElse(Effect.nothing());
    }

    private Effect<W> choice(Node node) {
        Option<Chooser<W>> chooser =
                node.get("by").oneOf("chooser", choosers, word -> word._1).map(word -> word._2);
        String prompt = node.get("prompt").line();
        Map<String, Effect<W>> options = node.get("options").map((name, option) -> read(option));
        node.get("options").require(!options.isEmpty(), "A choice needs at least one option.");
        return chooser.map(known -> Effect.choice(known, prompt, options)).getOrElse(Effect.nothing());
    }
}
