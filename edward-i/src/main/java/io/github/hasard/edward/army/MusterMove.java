package io.github.hasard.edward.army;

import io.github.hasard.data.Names;
import io.github.hasard.game.Move;

/** A choice in spending points on troops, for a new army or for a garrison that joins one. */
public interface MusterMove extends Move {
    /** Buys the smallest unit of the army list's troops of this name. */
    record Raise(String troops) implements MusterMove {
        @Override
        public String text() {
            return "raise " + troops;
        }
    }

    /** Buys one more stand for a unit. */
    record Enlarge(Side side, int unit) implements MusterMove {
        @Override
        public String text() {
            return "enlarge " + side.label(unit);
        }
    }

    /** Leaves one stand of the players' own army behind; or the whole unit, if it can be no smaller. */
    record Drop(Side side, int unit) implements MusterMove {
        @Override
        public String text() {
            return "drop " + side.label(unit);
        }
    }

    /** Thins the units of the players' own army evenly, until it is within its points. */
    record Trim() implements MusterMove {
        @Override
        public String text() {
            return "trim";
        }
    }

    /** Buys one of the army's followers. */
    enum Hire implements MusterMove {
        HERO,
        PRIEST,
        WAGON;

        @Override
        public String text() {
            return "hire " + Names.of(this);
        }
    }

    /** Ends the muster. Points left over are lost. */
    enum Finish implements MusterMove {
        /** First spends what it can on troops, in the army list's usual proportions. */
        FILL,
        /** Buys nothing more. Only a garrison may be left unspent. */
        DONE;

        @Override
        public String text() {
            return Names.of(this);
        }
    }
}
