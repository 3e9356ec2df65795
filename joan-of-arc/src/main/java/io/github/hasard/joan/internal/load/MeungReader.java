package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.rules.meung.Bear;
import io.github.hasard.joan.internal.rules.meung.CrossDeployment;
import io.github.hasard.joan.internal.rules.meung.UnreliableCommand;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.vavr.collection.Array;
import io.vavr.collection.List;

/** Reads the figures of the special rules of the Battle of Meung-sur-Loire. */
final class MeungReader {
    private MeungReader() {}

    static SpecialRule crossDeployment(Node node, ScenarioNames names) {
        var rule = new CrossDeployment(
                names.marked(node.get("french")),
                names.marked(node.get("english")),
                node.get("perArea").whole(1, 50));
        for (Side side : List.of(Side.FRENCH, Side.ENGLISH)) {
            int places = rule.areas(side)
                    .map(area -> Math.min(
                            rule.perArea(), area.capacity() - names.roster().count(piece -> piece.standsIn(area))))
                    .sum()
                    .intValue();
            int troops = names.roster().count(piece -> CrossDeployment.isToDeploy(piece, side));
            node.require(
                    !node.isClean() || troops <= places,
                    "The " + side.adjective() + " have " + troops + " troops to deploy, and places for " + places
                            + ".");
        }
        return rule;
    }

    static SpecialRule unreliableCommand(Node node, ScenarioNames names) {
        return new UnreliableCommand(
                names.unit(node.get("unit")),
                ScenarioNames.faces(node.get("fails")),
                ScenarioNames.faces(node.get("enemyCommands")));
    }

    static SpecialRule bear(Node node, ScenarioNames names) {
        Face blank = node.get("blank").constant(Face.class);
        String card = names.card(node.get("card")).card().key();
        return new SpecialRule.OfHooks(
                new Bear(card, blank, Array.of(Doom.values()).removeAll(ScenarioNames.faces(node.get("attacks")))));
    }
}
