package io.github.hasard.edward.field;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.internal.world.words.Forms;

/**
 * Names a general, and so his command.
 *
 * @param command its index in his army: 0 for the commander-in-chief
 */
public record GeneralId(Side side, int command, String name) {
    /** His id in the scene, such as {@code edward-command-1}. */
    public String label() {
        return Forms.commandId(side, command);
    }

    @Override
    public String toString() {
        return name;
    }
}
