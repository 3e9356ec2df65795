package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.data.Names;
import io.github.hasard.unpourtous.table.Point;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The moves of the fighting phase. */
public interface Fencing extends SkirmishMove {
    /** What a die is rolled for. */
    enum Stroke {
        /** To hit. */
        ATTACK,
        /** To cancel a hit. */
        PARRY
    }

    /** Picks the next fight, by the first fighter in it. */
    record Fight(FighterId fighter) implements Fencing {
        @Override
        public String text() {
            return "fight " + fighter;
        }
    }

    /** Picks the weapons to fight with, by their keys. */
    record Wield(String main, Option<String> off) implements Fencing {
        @Override
        public String text() {
            return "wield " + main + off.map(key -> " " + key).getOrElse("");
        }
    }

    /** The dice that go against one foe. */
    record Share(FighterId foe, int attacks, int parries) {
        @Override
        public String toString() {
            return foe + " attack " + attacks + " parry " + parries;
        }
    }

    /**
     * Splits all of a fighter's dice, in secret. Against several foes the decision lists a few ways, and accepts any.
     *
     * @param shares at most one for each foe; a foe who gets no dice may be left out. The off-hand weapon's attack goes against the first who is attacked
     */
    record Split(Seq<Share> shares) implements Fencing {
        /** All the dice against one foe. */
        public static Split of(FighterId foe, int attacks, int parries) {
            return new Split(Array.of(new Share(foe, attacks, parries)));
        }

        /** How many dice attack, in all. */
        public int attacks() {
            return shares.foldLeft(0, (sum, share) -> sum + share.attacks());
        }

        /** How many dice parry, in all. */
        public int parries() {
            return shares.foldLeft(0, (sum, share) -> sum + share.parries());
        }

        @Override
        public String text() {
            return shares.mkString("split ", " and ", "");
        }
    }

    /** Spends Panache to turn the best failed die of one kind into a success. */
    record Improve(Stroke stroke, FighterId foe, int points) implements Fencing {
        @Override
        public String text() {
            return "spend-panache " + points + " " + Names.of(stroke) + " " + foe;
        }
    }

    /** A winner drives a foe back an inch, to any point clear of the fight, and perhaps over an edge. */
    record Push(FighterId winner, FighterId foe, Point to) implements Fencing {
        @Override
        public String text() {
            return "push " + winner + " " + foe + " " + to;
        }
    }

    /** A winner changes places with a foe. */
    record Swap(FighterId winner, FighterId foe) implements Fencing {
        @Override
        public String text() {
            return "swap " + winner + " " + foe;
        }
    }

    /** A winner moves up to an inch away from his foes. */
    record StepAway(FighterId winner, Point to) implements Fencing {
        @Override
        public String text() {
            return "step-away " + winner + " " + to;
        }
    }

    /** Charges at once an enemy whom a winner's manoeuvre has brought within an inch. */
    record FreeCharge(FighterId charger, FighterId target) implements Fencing {
        @Override
        public String text() {
            return "free-charge " + charger + " " + target;
        }
    }
}
