package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.internal.rules.compiegne.BargeVolley;
import io.github.hasard.joan.internal.rules.compiegne.Capture;
import io.github.hasard.joan.internal.rules.compiegne.Reinforcements;
import io.github.hasard.joan.internal.rules.compiegne.Treason;
import io.github.hasard.joan.internal.world.Profile;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.vavr.collection.Seq;

/** Reads the figures of the special rules of Compiègne. */
final class CompiegneReader {
    private CompiegneReader() {}

    static SpecialRule bargeVolley(Node node, ScenarioNames names) {
        Profile card = names.card(node.get("card"));
        node.require(!node.isClean() || card.card().shot().isDefined(), "The barges need a card that shoots.");
        return new BargeVolley(ValueReader.side(node.get("side")), card, names.marked(node.get("mark")));
    }

    static SpecialRule treason(Node node, ScenarioNames names) {
        Seq<UnitId> plotters = ValueReader.list(node.get("plotters"), names::unit);
        node.get("plotters").require(!plotters.isEmpty(), "Treason needs at least one plotter.");
        return new Treason(names.unit(node.get("traitor")), plotters);
    }

    static SpecialRule reinforcements(Node node, ScenarioNames names) {
        return new Reinforcements(
                node.get("round").whole(1, 99), names.reserves(node.get("group")), names.marked(node.get("mark")));
    }

    static SpecialRule capture(Node node, ScenarioNames names) {
        return new SpecialRule.OfHooks(new Capture(names.unit(node.get("unit"))));
    }
}
