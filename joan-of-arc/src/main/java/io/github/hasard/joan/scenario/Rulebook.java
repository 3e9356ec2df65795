package io.github.hasard.joan.scenario;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.joan.scenario.chinon.Confusion;
import io.github.hasard.joan.scenario.chinon.Court;
import io.github.hasard.joan.scenario.chinon.Fireplace;
import io.github.hasard.joan.scenario.chinon.Hints;
import io.github.hasard.joan.scenario.chinon.Initiative;
import io.github.hasard.joan.scenario.chinon.Interrogation;
import io.github.hasard.joan.scenario.chinon.King;
import io.github.hasard.joan.scenario.chinon.LyingDown;
import io.github.hasard.joan.scenario.chinon.SecretPassages;
import io.github.hasard.joan.scenario.chinon.SharedRooms;
import io.github.hasard.joan.scenario.compiegne.BargeVolley;
import io.github.hasard.joan.scenario.compiegne.Capture;
import io.github.hasard.joan.scenario.compiegne.Reinforcements;
import io.github.hasard.joan.scenario.compiegne.Treason;
import io.github.hasard.joan.scenario.liberation.Bribery;
import io.github.hasard.joan.scenario.liberation.Concealment;
import io.github.hasard.joan.scenario.liberation.MobileRallyPoint;
import io.github.hasard.joan.scenario.liberation.Prison;
import io.github.hasard.joan.scenario.liberation.Recruiting;
import io.github.hasard.joan.scenario.liberation.Relief;
import io.github.hasard.joan.scenario.liberation.Tracking;
import io.github.hasard.joan.scenario.meung.Bear;
import io.github.hasard.joan.scenario.meung.CrossDeployment;
import io.github.hasard.joan.scenario.meung.UnreliableCommand;
import io.github.hasard.joan.world.Rule;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;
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
                    .put("capture", Capture::read)
                    .put("shared-rooms", SharedRooms::read)
                    .put("lying-down", LyingDown::read)
                    .put("fireplace", Fireplace::read)
                    .put("secret-passages", SecretPassages::read)
                    .put("initiative", Initiative::read)
                    .put("court", Court::read)
                    .put("interrogation", Interrogation::read)
                    .put("hints", Hints::read)
                    .put("confusion", Confusion::read)
                    .put("king", King::read)
                    .put("prison", Prison::read)
                    .put("concealment", Concealment::read)
                    .put("tracking", Tracking::read)
                    .put("bribery", Bribery::read)
                    .put("hep", Recruiting::read)
                    .put("relief", Relief::read)
                    .put("to-arms", Relief::read)
                    .put("mobile-rally-point", MobileRallyPoint::read);

    private Rulebook() {}

    public static Seq<Rule> read(Node rules, Terms terms) {
        Seq<Tuple2<Node, Rule>> all = rules.map((key, node) -> {
                    Option<String> name = Names.find(key, READERS.keySet(), known -> known);
                    if (name.isEmpty()) {
                        node.problem(Names.unknown("rule", key, READERS.keySet()));
                        node.abandon();
                    }
                    return name.map(known -> Tuple.of(node, readOne(known, node, terms)));
                })
                .values()
                .flatMap(rule -> rule);
        for (Tuple2<Node, Rule> rule : all) {
            rule._2
                    .needs()
                    .forEach(needed -> rule._1.require(
                            all.exists(other -> needed.isInstance(other._2)),
                            "This needs the rule " + needed.getSimpleName().toLowerCase(Locale.ROOT) + " as well."));
        }
        return all.map(Tuple2::_2);
    }

    private static Rule readOne(String name, Node node, Terms terms) {
        // Opens the object, so that a rule with no figures has its keys checked too.
        var unused = node.find("note");
        return READERS.get(name).get().apply(node, terms);
    }
}
