package io.github.hasard.edward.field;

import io.github.hasard.data.Names;
import io.github.hasard.game.Move;

/** A choice on the field. Each {@link Order} is one too. */
public interface FieldMove extends Move {
    /**
     * Lays a piece of ground between two squares: the corners of a patch, or the ends of a line. A card's bog or
     * bridge has one square, which for the bog is its centre.
     */
    record Lay(Ground ground, Square from, Square to) implements FieldMove {
        @Override
        public String text() {
            return Names.of(ground) + " " + from + (from.equals(to) ? "" : " to " + to);
        }
    }

    /** Puts a unit on the field, at deployment or when it arrives. */
    record Deploy(UnitId unit, Square square) implements FieldMove {
        @Override
        public String text() {
            return "deploy " + unit.label() + " " + square;
        }
    }

    /** Deploys all the units that a side has left to deploy, in a usual line of battle. */
    record LineUp() implements FieldMove {
        @Override
        public String text() {
            return "line up";
        }
    }

    /** Marks the square of the baseline near which a late command will come on. */
    record Mark(Square square) implements FieldMove {
        @Override
        public String text() {
            return "mark " + square;
        }
    }

    /** Puts a general with one of his units. */
    record Ride(UnitId unit) implements FieldMove {
        @Override
        public String text() {
            return "ride with " + unit.label();
        }
    }

    /** Picks the unit that gets the next order, so that its orders are listed. */
    record Select(UnitId unit) implements FieldMove {
        @Override
        public String text() {
            return "order " + unit.label();
        }
    }

    /** Ends a side's orders for the turn. */
    record Done() implements FieldMove {
        @Override
        public String text() {
            return "done";
        }
    }
}
