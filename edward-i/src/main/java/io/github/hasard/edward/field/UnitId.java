package io.github.hasard.edward.field;

import io.github.hasard.edward.army.Side;

/**
 * Names a unit in orders and events.
 *
 * @param troops the name of its troop type
 */
public record UnitId(Side side, int number, String troops) {
    /** Its id in moves and in the scene, such as {@code E3}. */
    public String label() {
        return side.label(number);
    }

    /** Such as {@code E3 knights}. */
    @Override
    public String toString() {
        return label() + " " + troops;
    }
}
