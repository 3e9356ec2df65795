package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.internal.rules.liberation.Bribery;
import io.github.hasard.joan.internal.rules.liberation.Concealment;
import io.github.hasard.joan.internal.rules.liberation.MobileRallyPoint;
import io.github.hasard.joan.internal.rules.liberation.Prison;
import io.github.hasard.joan.internal.rules.liberation.Recruiting;
import io.github.hasard.joan.internal.rules.liberation.Relief;
import io.github.hasard.joan.internal.rules.liberation.SiteTokens;
import io.github.hasard.joan.internal.rules.liberation.Tracking;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.vavr.collection.Array;

/** Reads the figures of the special rules of the Liberation. */
final class LiberationReader {
    private LiberationReader() {}

    static SpecialRule prison(Node node, ScenarioNames names) {
        var prison = new Prison(
                names.marked(node.get("sites")),
                names.unit(node.get("prisoner")),
                names.reserves(node.get("gaolers")),
                names.group(node.get("rescuers")),
                names.reserves(node.get("armies")),
                names.marked(node.get("deployment")),
                names.marked(node.get("hill")),
                ValueReader.fee(node.get("subterfuge")));
        Limits.SITES.check(node.get("sites"), prison.sites().size());
        if (node.isClean()) {
            node.require(
                    prison.sites().size() == prison.gaolers().size() + SiteTokens.CHOSEN.size(),
                    "There must be one site for Joan, one for the Soothsayer and one for each gaoler.");
            node.require(
                    names.piece(node.get("prisoner")).status() == Status.RESERVE,
                    "The prisoner must start off the board.");
            node.require(
                    prison.sites()
                            .forAll(site -> names.roster().count(piece -> piece.standsIn(site)) < site.capacity()),
                    "Each site needs room for its token.");
        }
        return prison;
    }

    static SpecialRule concealment(Node node, ScenarioNames names) {
        return new Concealment(
                names.group(node.get("group")),
                node.get("rounds").whole(1, 99),
                ScenarioNames.faces(node.get("doubles")),
                ValueReader.fee(node.get("distraction")),
                names.revision());
    }

    static SpecialRule tracking(Node node, ScenarioNames names) {
        return new Tracking(
                ValueReader.price(node.get("cost")),
                ScenarioNames.faces(node.get("reveals")),
                ScenarioNames.faces(node.get("narrows")),
                ValueReader.price(node.get("reroll")));
    }

    static SpecialRule bribery(Node node, ScenarioNames names) {
        return new Bribery(
                ValueReader.list(node.get("cards"), names::card),
                ScenarioNames.faces(node.get("bonusOn")),
                node.get("bonus").whole(0, 99));
    }

    static SpecialRule recruiting(Node node, ScenarioNames names) {
        return new Recruiting(names.group(node.get("group")), ValueReader.price(node.get("cost")));
    }

    static SpecialRule relief(Node node, ScenarioNames names) {
        Array<Area> areas = node.find("terrain")
                .map(n -> n.constant(Terrain.class))
                .map(terrain -> names.board().areas().filter(area -> area.terrain() == terrain && !area.isIndoors()))
                .getOrElse(() -> names.marked(node.get("mark")));
        node.require(!node.isClean() || !areas.isEmpty(), "The map has no area of this terrain.");
        return new Relief(names.reserves(node.get("group")), areas, ValueReader.price(node.get("cost")));
    }

    static SpecialRule mobileRallyPoint(Node node, ScenarioNames names) {
        return new MobileRallyPoint(ValueReader.side(node.get("side")), ValueReader.price(node.get("cost")));
    }
}
