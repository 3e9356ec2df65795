package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.joan.internal.rules.chinon.Initiative;
import io.github.hasard.joan.internal.rules.chinon.SharedRooms;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;

/** The special rules by the names that data gives them. */
final class SpecialRuleReader {

    private static final Map<String, BiFunction<Node, ScenarioNames, SpecialRule>> READERS =
            LinkedHashMap.<String, BiFunction<Node, ScenarioNames, SpecialRule>>empty()
                    .put("cross-deployment", MeungReader::crossDeployment)
                    .put("unreliable-command", MeungReader::unreliableCommand)
                    .put("bear", MeungReader::bear)
                    .put("barges", CompiegneReader::bargeVolley)
                    .put("treason", CompiegneReader::treason)
                    .put("reinforcements", CompiegneReader::reinforcements)
                    .put("capture", CompiegneReader::capture)
                    .put("shared-rooms", (node, names) -> new SharedRooms())
                    .put("lying-down", ChinonReader::lyingDown)
                    .put("fireplace", ChinonReader::fireplace)
                    .put("secret-passages", ChinonReader::secretPassages)
                    .put("initiative", (node, names) -> new Initiative())
                    .put("court", ChinonReader::court)
                    .put("interrogation", ChinonReader::interrogation)
                    .put("hints", ChinonReader::hints)
                    .put("confusion", ChinonReader::confusion)
                    .put("king", ChinonReader::king)
                    .put("prison", LiberationReader::prison)
                    .put("concealment", LiberationReader::concealment)
                    .put("tracking", LiberationReader::tracking)
                    .put("bribery", LiberationReader::bribery)
                    .put("hep", LiberationReader::recruiting)
                    .put("relief", LiberationReader::relief)
                    .put("to-arms", LiberationReader::relief)
                    .put("mobile-rally-point", LiberationReader::mobileRallyPoint);

    /** The rules that read another's notes, and that other. */
    private static final Map<String, String> NEEDS = LinkedHashMap.of(
            "interrogation",
            "court",
            "hints",
            "court",
            "confusion",
            "court",
            "king",
            "court",
            "tracking",
            "concealment",
            "relief",
            "prison",
            "to-arms",
            "prison");

    private SpecialRuleReader() {}

    /** The rules by name, in the order written. */
    static Map<String, SpecialRule> read(Node rules, ScenarioNames names) {
        Seq<Tuple2<String, Node>> named = rules.map((key, node) -> {
                    Option<String> name = Names.find(key, READERS.keySet(), known -> known);
                    if (name.isEmpty()) {
                        node.problem(Names.unknown("rule", key, READERS.keySet()));
                        node.abandon();
                    }
                    return name.map(known -> Tuple.of(known, node));
                })
                .values()
                .flatMap(rule -> rule);
        Map<String, SpecialRule> all = named.toLinkedMap(Tuple2::_1, rule -> readOne(rule._1, rule._2, names));
        for (Tuple2<String, Node> rule : named) {
            NEEDS.get(rule._1)
                    .forEach(needed ->
                            rule._2.require(all.containsKey(needed), "This needs the rule " + needed + " as well."));
        }
        return all;
    }

    private static SpecialRule readOne(String name, Node node, ScenarioNames names) {
        // Opens the object, so that a rule with no figures has its keys checked too.
        var unused = node.find("note");
        return READERS.get(name).get().apply(node, names);
    }
}
