package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.data.Prose;
import io.github.hasard.game.Event;
import io.github.hasard.game.Result;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The events of the turn at large, and of the rolls that any phase may call for. */
public interface TurnEvent extends Event {
    /** The game begins. */
    record Began(String first, String second, String table) implements TurnEvent {
        @Override
        public String text() {
            return table + ": " + first + " against " + second + ".";
        }
    }

    /** A turn begins. */
    record TurnBegan(int turn) implements TurnEvent {
        @Override
        public String text() {
            return "Turn " + turn + ".";
        }
    }

    /**
     * The sides rolled a die each.
     *
     * @param prize the Drop, or the first heroic action
     * @param winner the warband that has it; none if they must roll again
     */
    record RolledOff(String prize, int first, int second, Option<String> winner) implements TurnEvent {
        @Override
        public String text() {
            return "The sides roll " + first + " and " + second + " for " + prize
                    + winner.map(name ->
                                    (first == second ? ", which on a tie passes to " : ", which goes to ") + name + ".")
                            .getOrElse(", and roll again.");
        }
    }

    /** A Hero paid for a heroic action. */
    record ActedHeroically(Who hero, Phase phase, int panache) implements TurnEvent {
        @Override
        public String text() {
            String deed =
                    phase == Phase.MOVEMENT ? "move first" : phase == Phase.SHOOTING ? "shoot first" : "gain a die";
            return hero + " spends " + panache + " Panache to " + deed + ".";
        }
    }

    /**
     * A fighter rolled against a number.
     *
     * @param about whom or what the roll concerns; empty if nothing
     * @param needed what the dice themselves must show, every modifier counted
     * @param other the fighter whom {@code about} names, if it names one
     */
    record Tested(Who fighter, Trial trial, String about, Seq<Integer> dice, int needed, Option<Who> other)
            implements TurnEvent {
        /** A roll that concerns no other fighter. */
        public Tested(Who fighter, Trial trial, String about, Seq<Integer> dice, int needed) {
            this(fighter, trial, about, dice, needed, Option.none());
        }

        /** Whether the dice sufficed, before any Panache. */
        public boolean passed() {
            return dice.sum().intValue() >= needed;
        }

        @Override
        public String text() {
            return fighter + " rolls " + dice.mkString("+") + " " + trial.purpose()
                    + (about.isEmpty() ? "" : " " + about) + ", needing " + needed + (passed() ? ": yes." : ": no.");
        }
    }

    /** A skill let a fighter roll again. */
    record Rerolled(Who fighter, String skill) implements TurnEvent {
        @Override
        public String text() {
            return fighter + " rolls again, thanks to " + skill + ".";
        }
    }

    /**
     * A special rule passed a Pluck test for a fighter.
     *
     * @param other the fighter whom {@code about} names, if it names one
     */
    record Unshaken(Who fighter, Trial trial, String about, String rule, Option<Who> other) implements TurnEvent {
        /** A test that concerns no other fighter. */
        public Unshaken(Who fighter, Trial trial, String about, String rule) {
            this(fighter, trial, about, rule, Option.none());
        }

        @Override
        public String text() {
            return fighter + " is " + rule + ", and needs no roll " + trial.purpose()
                    + (about.isEmpty() ? "" : " " + about) + ".";
        }
    }

    /** A Hero raised a roll. */
    record SpentPanache(Who hero, int points, int raisedTo) implements TurnEvent {
        @Override
        public String text() {
            return hero + " spends " + points + " Panache to make it " + raisedTo + ".";
        }
    }

    /** The game is over. */
    record Ended(Result result) implements TurnEvent {
        @Override
        public String text() {
            return result.summary();
        }
    }

    /**
     * A fighter's skills or armour change the roll that follows.
     *
     * @param what what they change, to follow the amount: "to hit", "Grit"
     * @param reason their names
     */
    record Modified(Who fighter, int amount, String what, String reason) implements TurnEvent {
        @Override
        public String text() {
            return fighter + " has " + Prose.signed(amount) + " " + what + " (" + reason + ").";
        }
    }

    /** A fighter takes the test that follows on his leader's Pluck, which is better than his own. */
    record Led(Who fighter, Who leader, int pluck) implements TurnEvent {
        @Override
        public String text() {
            return fighter + " tests on Pluck " + pluck + ", that of his leader " + leader + ".";
        }
    }

    /** A Hero spent a point of Faith against a wound, and has some left or none. */
    record SpentFaith(Who hero, int left) implements TurnEvent {
        @Override
        public String text() {
            return hero + " spends 1 Faith against the wound, and has " + (left == 0 ? "none" : left) + " left.";
        }
    }

    /** A Hero was charged or struck down before he could take the heroic action that he had paid for. */
    record Forestalled(Who hero) implements TurnEvent {
        @Override
        public String text() {
            return hero + " is forestalled, and loses his heroic action.";
        }
    }
}
