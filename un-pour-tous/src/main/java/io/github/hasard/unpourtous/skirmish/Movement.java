package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.data.Names;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Point;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * The moves of a fighter who is moving. A path is the points that he goes straight to in turn, without the one that he
 * starts from. The decision lists a few useful ones, and accepts any that is legal.
 */
public interface Movement extends SkirmishMove {
    /** What a listed walk is for. It is only a label: the rules treat all walks alike. */
    enum Aim {
        /** No stated purpose: the one to use for a path of your own. */
        MOVE,
        /** A full move towards an enemy. */
        CLOSE,
        /** Half a move towards an enemy, so as to shoot afterwards. */
        ADVANCE,
        /** To a spot with cover from the nearest enemy. */
        TAKE_COVER,
        /** Away from the nearest enemy. */
        FALL_BACK,
        /** To something that can be picked up. */
        FETCH
    }

    /** Walks, or crawls, without coming to grips. */
    record Walk(Aim aim, Seq<Point> path) implements Movement {
        /** A walk along a path of your own. */
        public static Walk through(Point... path) {
            return new Walk(Aim.MOVE, Array.of(path));
        }

        @Override
        public String text() {
            return path.mkString(Names.of(aim) + " ", " ", "");
        }
    }

    /** Walks up to half a move, and lies down with the other half. It is accepted, but never listed. */
    record GoToGround(Seq<Point> path) implements Movement {
        @Override
        public String text() {
            return path.mkString("lie-down ", " ", "");
        }
    }

    /** Walks until his base touches an enemy's. */
    record Charge(FighterId target, Seq<Point> path) implements Movement {
        @Override
        public String text() {
            return path.mkString("charge " + target + " ", " ", "");
        }
    }

    /**
     * Walks to the last point but one, then passes over, climbs or springs to the last. Landing against an enemy's base
     * makes it a charge.
     */
    record Cross(Feat feat, Seq<Point> path) implements Movement {
        @Override
        public String text() {
            return path.mkString(feat.key() + " ", " ", "");
        }
    }

    /**
     * Picks up something within reach.
     *
     * @param weapon its key
     */
    record PickUp(String weapon) implements Movement {
        @Override
        public String text() {
            return "pick-up " + weapon;
        }
    }

    /** Shouts "To me, Monsieur!", so that a friend steps out of the fight just joined. */
    record Relieve(FighterId friend) implements Movement {
        @Override
        public String text() {
            return "to-me-monsieur " + friend;
        }
    }
}
