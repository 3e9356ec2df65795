package io.github.hasard.edward.field;

import io.github.hasard.edward.army.Side;

/** The way that a unit faces. Edward's army starts facing north. */
public enum Facing {
    NORTH,
    EAST,
    SOUTH,
    WEST;

    /** The way that a side faces from its own baseline. */
    public static Facing forward(Side side) {
        return side == Side.EDWARD ? NORTH : SOUTH;
    }
}
