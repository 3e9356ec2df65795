package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import java.util.function.Function;

/** What the condition being read has introduced so far, so that a word with nothing to act on is refused. */
final class WordOrder {
    private boolean newUnit;
    private boolean secretEntry;
    private int commandsSingledOut;

    void beginCondition() {
        newUnit = false;
        secretEntry = false;
    }

    /** A word that gives the opponent a unit. */
    Function<Node, Effect<World>> bringsUnit(Function<Node, Effect<World>> word) {
        return node -> {
            newUnit = true;
            return word.apply(node);
        };
    }

    /** A word that acts on that unit. */
    Function<Node, Effect<World>> needsUnit(Function<Node, Effect<World>> word) {
        return node -> {
            node.require(
                    newUnit,
                    "This acts on a new unit, so it must follow new-unit, more-knights or change-sides in the same"
                            + " condition: put them in one list.");
            return word.apply(node);
        };
    }

    void noteSecretEntry() {
        secretEntry = true;
    }

    void requireSecretEntry(Node node) {
        node.require(secretEntry, "A secret entry must follow their-secret-entry in the same condition.");
    }

    /** Reads what is done to a command that has been singled out. */
    Effect<World> withCommand(Node node, Function<Node, Effect<World>> reader) {
        commandsSingledOut++;
        Effect<World> effect = reader.apply(node);
        commandsSingledOut--;
        return effect;
    }

    /** A word that acts on that command, or on all but that one. */
    Function<Node, Effect<World>> needsCommand(Function<Node, Effect<World>> word) {
        return node -> {
            node.require(commandsSingledOut > 0, "This needs a command, so it must be in the \"then\" of single-out.");
            return word.apply(node);
        };
    }
}
