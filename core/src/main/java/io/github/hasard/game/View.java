package io.github.hasard.game;

import io.github.hasard.data.Json;
import io.github.hasard.scene.Scene;

/**
 * All that one seat knows of a state, and nothing more: safe to hand to its player or bot. Views are immutable and
 * equal by value.
 */
public interface View extends Json.Mappable {
    /** Whose view it is. */
    Seat seat();

    /** The position as lines of plain text, for a terminal 100 columns wide. */
    String board();

    /** The position as places, pieces and drawings. For a game that gives none, it shows the text {@link #board}. */
    default Scene scene() {
        return Scene.ofText(seat().name(), board());
    }

    /**
     * The {@link #scene} for a program that will not draw it, which a game may make far more cheaply. It has the same
     * ids, kinds, names, figures, tags and values. It may lack drawings, texts for people and, unless it has a scale,
     * outlines and positions.
     */
    default Scene bareScene() {
        return scene();
    }

    /** A few words that help a person to weigh a listed move; empty if its text says it all. */
    default String explain(Move move) {
        return "";
    }
}
