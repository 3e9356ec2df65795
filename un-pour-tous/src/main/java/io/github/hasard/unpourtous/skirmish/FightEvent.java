package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.data.Names;
import io.github.hasard.game.Event;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The events of fights and duels. */
public interface FightEvent extends Event {
    /** A fight begins, between the first side's fighters and the second's. */
    record Joined(Seq<Who> first, Seq<Who> second) implements FightEvent {
        @Override
        public String text() {
            return "Fight: " + names(first) + " against " + names(second) + ".";
        }
    }

    /**
     * A fighter took up his weapons, and counted his dice.
     *
     * @param held the names of the one or two weapons, the main one first
     */
    record Readied(Who fighter, String weapons, Hand hand, Seq<String> held) implements FightEvent {
        /** With the weapons taken as one. */
        public Readied(Who fighter, String weapons, Hand hand) {
            this(fighter, weapons, hand, Array.of(weapons));
        }

        @Override
        public String text() {
            return fighter + " has " + hand.dice() + (hand.dice() == 1 ? " die" : " dice") + " with his " + weapons
                    + (hand.sources().size() > 1 ? hand.sources().mkString(" (", ", ", ").") : ".");
        }
    }

    /** Everyone in the fight has split his dice, and this is how one of them did. */
    record Revealed(Who fighter, Fencing.Split split) implements FightEvent {
        @Override
        public String text() {
            Seq<String> shares = split.shares()
                    .filter(share -> share.attacks() + share.parries() > 0)
                    .map(share -> (share.attacks() == 0 ? "" : count(share.attacks(), "attack", "attacks"))
                            + (share.attacks() > 0 && share.parries() > 0 ? " and " : "")
                            + (share.parries() == 0 ? "" : count(share.parries(), "parry", "parries")) + " against "
                            + share.foe());
            return fighter + " shows " + shares.mkString("; ") + ".";
        }
    }

    /** A fighter rolled some of his dice against one foe. */
    record Thrown(Who fighter, Fencing.Stroke stroke, Who foe, String weapon, Seq<Integer> dice, int needed)
            implements FightEvent {
        @Override
        public String text() {
            int good = dice.count(face -> face >= needed);
            return fighter
                    + (stroke == Fencing.Stroke.ATTACK ? " attacks " + foe + " with his " + weapon : " parries " + foe)
                    + ": " + dice.mkString(" ") + ", needing " + needed + ": " + count(good, "success", "successes")
                    + ".";
        }
    }

    /** Some of a fighter's attacks on a foe were not parried. */
    record Landed(Who fighter, Who foe, int hits) implements FightEvent {
        @Override
        public String text() {
            return fighter + " lands " + count(hits, "hit", "hits") + " on " + foe + ".";
        }
    }

    /**
     * The hits were counted.
     *
     * @param winner the warband that won; none for a tie
     */
    record Decided(int firstHits, int secondHits, Option<String> winner) implements FightEvent {
        @Override
        public String text() {
            String score = Math.max(firstHits, secondHits) + " to " + Math.min(firstHits, secondHits);
            return winner.map(name -> "The fight goes to " + name + ", " + score
                            + (firstHits == secondHits ? ": a veteran wins ties." : "."))
                    .getOrElse("The fight is tied, " + score + ".");
        }
    }

    /** A Hero called another out. */
    record CalledOut(Who duellist, Who target, Terms terms) implements FightEvent {
        @Override
        public String text() {
            return duellist + " calls " + target + " out, " + terms.title() + ".";
        }
    }

    /** A duel is on. */
    record DuelAgreed(Who one, Who other, Terms terms) implements FightEvent {
        @Override
        public String text() {
            return one + " and " + other + " will fight " + terms.title() + ".";
        }
    }

    /** The duellists have met. */
    record Saluted(Who one, Who other) implements FightEvent {
        @Override
        public String text() {
            return one + " and " + other + " halt, and salute.";
        }
    }

    /** A duel was won. */
    record DuelWon(Who winner, Who loser, int experience) implements FightEvent {
        @Override
        public String text() {
            return winner + " wins his duel with " + loser
                    + (experience == 0 ? "." : ", and earns " + experience + " experience.");
        }
    }

    /**
     * A duel ended with no winner.
     *
     * @param fought whether both lost at once; if not, they could not reach each other
     */
    record DuelDrawn(Who one, Who other, boolean fought) implements FightEvent {
        @Override
        public String text() {
            return one + " and " + other
                    + (fought
                            ? " strike home together: the duel is drawn."
                            : " cannot reach each other: the duel is off.");
        }
    }

    /** A Hero picked one of his failed dice, to spend Panache on it. */
    record PickedDie(Who hero, Fencing.Stroke stroke, Who foe, int face) implements FightEvent {
        @Override
        public String text() {
            return hero + " takes up the " + face + " that he rolled to " + Names.words(stroke) + " " + foe + ".";
        }
    }

    /** A fighter's skill is about to cost a foe one weapon. */
    record Disarmed(Who fighter, Who foe, String skill) implements FightEvent {
        @Override
        public String text() {
            return fighter + " disarms " + foe + ", with " + skill + ".";
        }
    }

    /** A duellist dealt the wound that ends a duel to first blood. */
    record DrewFirstBlood(Who duellist, Who opponent) implements FightEvent {
        @Override
        public String text() {
            return duellist + " draws first blood from " + opponent + ".";
        }
    }

    /** The loser of a duel takes no more part, and makes for the nearest edge. */
    record Withdrew(Who loser) implements FightEvent {
        @Override
        public String text() {
            return loser + " must leave the field.";
        }
    }

    private static String names(Seq<Who> fighters) {
        return fighters.size() < 2 ? fighters.mkString() : fighters.init().mkString(", ") + " and " + fighters.last();
    }

    private static String count(int number, String one, String many) {
        return (number == 0 ? "no" : String.valueOf(number)) + " " + (number == 1 ? one : many);
    }
}
