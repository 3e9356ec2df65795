package io.github.hasard.edward.field;

import io.github.hasard.data.Names;

/** What a general tells one unit to do this turn. It stays secret until both sides have given all their orders. */
public interface Order extends FieldMove {
    /** Who is to do it. */
    UnitId unit();

    /** Goes to a square, which may be its own, and then faces a way. */
    record Go(UnitId unit, Square to, Facing facing) implements Order {
        @Override
        public String text() {
            return "move " + unit.label() + " " + to + " " + Names.of(facing);
        }
    }

    /** Goes to a square nearer its own baseline, before any charge is made. An engaged unit may do it. */
    record Retire(UnitId unit, Square to, Facing facing) implements Order {
        @Override
        public String text() {
            return "retire " + unit.label() + " " + to + " " + Names.of(facing);
        }
    }

    /** Goes into close combat with an enemy. */
    record Charge(UnitId unit, UnitId target) implements Order {
        @Override
        public String text() {
            return "charge " + unit.label() + " " + target.label();
        }
    }

    /** Stays, and shoots at this enemy if it can. */
    record Hold(UnitId unit, UnitId target) implements Order {
        @Override
        public String text() {
            return "hold " + unit.label() + " " + target.label();
        }
    }

    /** Stays, braced. Pikes with no disorder form a schiltron. */
    record Defend(UnitId unit) implements Order {
        @Override
        public String text() {
            return "defend " + unit.label();
        }
    }

    /** Stays, and sheds a disorder if it ends the turn unengaged. */
    record Recover(UnitId unit) implements Order {
        @Override
        public String text() {
            return "recover " + unit.label();
        }
    }
}
