package io.github.hasard.joan.scenario;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.joan.scenario.compiegne.BargeVolley;
import io.github.hasard.joan.scenario.compiegne.Capture;
import io.github.hasard.joan.scenario.compiegne.Reinforcements;
import io.github.hasard.joan.scenario.compiegne.Treason;
import io.github.hasard.joan.scenario.meung.Bear;
import io.github.hasard.joan.scenario.meung.CrossDeployment;
import io.github.hasard.joan.scenario.meung.UnreliableCommand;
import io.github.hasard.joan.world.Rule;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;

/** The special rules by the names that data gives them. */
public final class Rulebook {

    private static final Map<String, BiFunction<Node, Terms, Rule>> READERS =
            LinkedHashMap.<String, BiFunction<Node, Terms, Rule>>empty()
                    .put("cross-deployment", CrossDeployment::read)
                    .put("unreliable-command", UnreliableCommand::read)
                    .put("bear", Bear::read)
                    .put("barges", BargeVolley::read)
                    .put("treason", Treason::read)
                    .put("reinforcements", Reinforcements::read)
                    .put("capture", Capture::read);

    private Rulebook() {}

    public static Seq<Rule> read(Node rules, Terms terms) {
        return rules.map((key, node) -> {
                    Option<String> name = Names.find(key, READERS.keySet(), known -> known);
                    if (name.isEmpty()) {
                        node.problem(Names.unknown("rule", key, READERS.keySet()));
                        node.abandon();
                    }
                    return name.map(known -> READERS.get(known).get().apply(node, terms));
                })
                .values()
                .flatMap(rule -> rule);
    }
}
