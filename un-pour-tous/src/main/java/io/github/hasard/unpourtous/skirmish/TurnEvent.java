package io.github.hasard.unpourtous.skirmish;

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
                    + winner.map(name -> ", which goes to " + name + ".").getOrElse(", and roll again.");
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
     */
    record Tested(Who fighter, Trial trial, String about, Seq<Integer> dice, int needed) implements TurnEvent {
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

    /** A special rule passed a Pluck test for a fighter. */
    record Unshaken(Who fighter, Trial trial, String about, String rule) implements TurnEvent {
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
}
