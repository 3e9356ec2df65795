package io.github.hasard.edward.field;

import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The field and all that is on it. Only the library implements it. */
public interface Battlefield {
    /** The armies, the weather and the card, as they were when the field was set up. */
    Battle battle();

    /** The width of the field, in squares. */
    int columns();

    /** Its depth. The last row is the opponent's baseline. */
    int rows();

    /**
     * What covers a square.
     *
     * @throws IllegalArgumentException if it is off the field
     */
    Ground ground(Square square);

    /** The turn, from 1; 0 while the field is set up. */
    int turn();

    /** The part of the turn, or of setting up. */
    Phase phase();

    /** Every unit, Edward's first, those that have left or are yet to come included. */
    Seq<FieldUnit> units();

    /** The unit with a label, such as {@code E3}. */
    default Option<FieldUnit> unit(String label) {
        return Names.find(label, units(), unit -> unit.id().label());
    }

    /** The unit with which a general rides, if he is on the field. */
    Option<UnitId> escort(GeneralId general);

    /** A side's orders this turn, in the order given. A view has none of another side's until they are revealed. */
    Seq<Order> orders(Side side);

    /** The volleys that a side's wagons can still supply. */
    int supply(Side side);

    /** How many tests that would rout a unit the side may still roll again. */
    int blessings(Side side);

    /** The share of its army's cost that a side has lost, in percent, rounded down. */
    int loss(Side side);
}
