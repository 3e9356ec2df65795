package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.data.Names;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.table.Point;

/**
 * A move in a skirmish or a duel. Those of the turn at large and of shooting are here; see also {@link Movement} and
 * {@link Fencing}.
 */
public interface SkirmishMove extends Move {
    /** The moves that need no more said. */
    enum Plain implements SkirmishMove {
        /** Declines what is offered, or stays put. */
        PASS,
        /** Ends a side's deployment, moving or shooting, with whoever has not acted staying as he is. */
        DONE,
        /** Gives up the field. It is never listed, and is accepted when a side with enough losses picks a man to move. */
        RETIRE,
        /** Gets up, for half a move. */
        STAND_UP,
        /** Lies down, for half a move. */
        LIE_DOWN,
        /** Calls on the enemies nearby to drop their weapons. */
        CHALLENGE,
        /** Moves instead of shooting. */
        DASH,
        /** Spends a point of Faith against a wound. */
        SPEND_FAITH,
        /** Gives up the roll just made for another, which stands. It is listed first if that roll failed. */
        ROLL_AGAIN,
        /** Tries to refuse a duel. */
        REFUSE;

        @Override
        public String text() {
            return Names.of(this);
        }
    }

    /** Puts a fighter anywhere in his side's zone. */
    record Deploy(FighterId fighter, Point at) implements SkirmishMove {
        @Override
        public String text() {
            return "deploy " + fighter + " " + at;
        }
    }

    /** Picks the next fighter to move or to shoot. */
    record Select(FighterId fighter) implements SkirmishMove {
        @Override
        public String text() {
            return "select " + fighter;
        }
    }

    /** Has a Hero pay for a heroic action in this phase. In the fighting phase each one buys a die. */
    record Heroic(FighterId hero) implements SkirmishMove {
        @Override
        public String text() {
            return "heroic " + hero;
        }
    }

    /** Spends Panache to raise the roll just made, a pip for each point. */
    record SpendPanache(int points) implements SkirmishMove {
        @Override
        public String text() {
            return "spend-panache " + points;
        }
    }

    /**
     * Shoots or throws.
     *
     * @param weapon the weapon's key
     */
    record Shoot(FighterId target, String weapon) implements SkirmishMove {
        @Override
        public String text() {
            return "shoot " + target + " " + weapon;
        }
    }

    /** Reads the Bible at an enemy. */
    record Preach(FighterId target) implements SkirmishMove {
        @Override
        public String text() {
            return "preach " + target;
        }
    }

    /** Calls an enemy Hero out. */
    record CallOut(FighterId duellist, FighterId target, Terms terms) implements SkirmishMove {
        @Override
        public String text() {
            return "call-out " + duellist + " " + target + " " + Names.of(terms);
        }
    }

    /** Accepts a duel. It is to the death only if both say so. */
    record Accept(Terms terms) implements SkirmishMove {
        @Override
        public String text() {
            return "accept " + Names.of(terms);
        }
    }
}
