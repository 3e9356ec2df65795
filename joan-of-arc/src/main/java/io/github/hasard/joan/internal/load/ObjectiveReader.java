package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.data.Prose;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.internal.rules.scoring.Objectives;
import io.github.hasard.joan.internal.world.Objective;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** Reads the ways of scoring, which data names under {@code rule}. */
final class ObjectiveReader {
    private static final int MOST_POINTS = 99;

    private enum Word {
        SURVIVES,
        MAJORITY,
        OCCUPIES,
        CASUALTIES,
        FLAT
    }

    private ObjectiveReader() {}

    /** The objective; none if its rule is unknown. */
    static Option<Objective> read(Node node, ScenarioNames names, Seq<String> endings) {
        return ValueReader.rule(node, Word.class).map(word -> read(word, node, names, endings));
    }

    private static Objective read(Word word, Node node, ScenarioNames names, Seq<String> endings) {
        Function<Node, String> ending = n -> ValueReader.name(n, "ending", endings);
        int points = node.get("points").whole(0, MOST_POINTS);

        if (word == Word.MAJORITY) {
            return new Objectives.Majority(holding(node, names), names.marked(node.get("mark")), points);
        }
        Side side = ValueReader.side(node.get("side"));
        return switch (word) {
            case SURVIVES -> {
                UnitId unit = names.unit(node.get("unit"));
                yield new Objectives.Survives("the survival of " + unit, side, unit, points);
            }
            case OCCUPIES ->
                new Objectives.Occupies(
                        holding(node, names),
                        side,
                        names.marked(node.get("mark")),
                        points,
                        node.find("ending").map(ending));
            case CASUALTIES ->
                new Objectives.Casualties(
                        "enemy " + Names.of(node.get("kind").constant(Kind.class)) + "s out of the fight"
                                + node.or("mark", "", mark -> " or in " + areas(mark, names)),
                        side,
                        node.get("kind").constant(Kind.class),
                        node.or("disrupted", false, Node::flag),
                        node.or("mark", Array.empty(), names::marked),
                        node.or("per", 1, n -> n.whole(1, MOST_POINTS)),
                        points);
            case FLAT, MAJORITY ->
                new Objectives.Flat(
                        "the " + ending.apply(node.get("ending")).replace('-', ' '),
                        side,
                        ending.apply(node.get("ending")),
                        points);
        };
    }

    private static String holding(Node node, ScenarioNames names) {
        return "holding " + areas(node.get("mark"), names);
    }

    private static String areas(Node mark, ScenarioNames names) {
        String words = names.mark(mark).replaceAll("[-_]", " ");
        return "the " + (words.length() == 1 ? Prose.capital(words) : words) + " areas";
    }
}
