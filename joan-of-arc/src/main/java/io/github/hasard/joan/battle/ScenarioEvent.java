package io.github.hasard.joan.battle;

import io.github.hasard.game.Event;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.text.Words;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What scenarios' special rules report. */
public interface ScenarioEvent extends Event {

    /** Meung: a command fails, or is given by the enemy instead. */
    record CommandLost(UnitId commander, UnitId unit, boolean toEnemy) implements ScenarioEvent {
        @Override
        public String text() {
            return toEnemy
                    ? commander + " blunders, and the enemy commands " + unit + "."
                    : unit + " does not heed " + commander + ".";
        }
    }

    /** Compiègne: the gates are shut on Joan. */
    record Subverted(UnitId unit) implements ScenarioEvent {
        @Override
        public String text() {
            return unit + " is subverted, and closes the gates.";
        }
    }

    /** A player lays a token face down, out of the others' sight. */
    record TokenLaid(Seat seat) implements ScenarioEvent {
        @Override
        public String text() {
            return Words.subject(seat) + " lays a token in secret.";
        }
    }

    /** A token is turned face up: a Protagonist's, or one in a site. */
    record TokenRevealed(String place, String face) implements ScenarioEvent {
        @Override
        public String text() {
            return "The token of " + place + " is revealed: " + Words.title(face) + ".";
        }
    }

    /** Two face-down tokens change places, in everyone's sight. */
    record TokensSwapped(String one, String other) implements ScenarioEvent {
        @Override
        public String text() {
            return "The tokens of " + one + " and " + other + " are swapped.";
        }
    }

    /** Chinon: a character questions a Protagonist. */
    record Interrogated(UnitId unit, UnitId protagonist) implements ScenarioEvent {
        @Override
        public String text() {
            return unit + " interrogates " + protagonist + ".";
        }
    }

    /** Chinon: a Hint token is picked up. */
    record HintTaken(UnitId unit, Area area) implements ScenarioEvent {
        @Override
        public String text() {
            return unit + " picks up the Hint in " + area + ".";
        }
    }

    /** Chinon: everyone sees which token a player looks at. */
    record Looked(Seat seat, UnitId protagonist) implements ScenarioEvent {
        @Override
        public String text() {
            return Words.subject(seat) + " looks at the token of " + protagonist + ".";
        }
    }

    /** Chinon: the Pikemen may now be activated. */
    record GuardsWoke() implements ScenarioEvent {
        @Override
        public String text() {
            return "The alarm is raised: the Pikemen may now be activated.";
        }
    }

    /** Chinon: the King is carried off. */
    record Abducted(UnitId unit) implements ScenarioEvent {
        @Override
        public String text() {
            return unit + " carries the King out of the castle.";
        }
    }

    /** Chinon: a player takes the First Player token. */
    record InitiativeTaken(Seat seat) implements ScenarioEvent {
        @Override
        public String text() {
            return Words.subject(seat) + " will play first in the next round.";
        }
    }

    /** Liberation: how far hidden units may reappear from where they hid. */
    record ReachChanged(Area origin, int reach) implements ScenarioEvent {
        @Override
        public String text() {
            return "Those hiding in " + origin + " now have a reach of " + reach + ".";
        }
    }

    /** Liberation: a unit searches for those who hid in an area. */
    record Tracked(UnitId unit, Area area) implements ScenarioEvent {
        @Override
        public String text() {
            return unit + " tracks those hiding in " + area + ".";
        }
    }

    /** Liberation: a bribe is offered, and sealed bids follow. */
    record BribeOffered(UnitId unit, UnitId troop) implements ScenarioEvent {
        @Override
        public String text() {
            return unit + " tries to bribe " + troop + ".";
        }
    }

    /** Liberation: both bids are shown, and spent. */
    record BidsRevealed(int french, int english) implements ScenarioEvent {
        @Override
        public String text() {
            return "The bids are revealed: French " + french + ", English " + english + ".";
        }
    }

    /** Liberation: the bids are compared, with what the dice added. */
    record BribeSettled(UnitId troop, int french, int english) implements ScenarioEvent {
        @Override
        public String text() {
            return "With the dice, the bids are French " + french + ", English " + english + ": " + troop
                    + (english > french ? " stays loyal for good." : " changes sides.");
        }
    }

    /** Liberation: Joan is freed from her prison. */
    record Freed(UnitId unit, Area site) implements ScenarioEvent {
        @Override
        public String text() {
            return unit + " is freed in " + site + ".";
        }
    }

    /** What a face-down token is, told only to the seats that have seen it. */
    record TokenSeen(Seq<Seat> seats, String place, String face) implements ScenarioEvent {
        @Override
        public String text() {
            return "In secret: the token of " + place + " is " + Words.title(face) + ".";
        }

        @Override
        public Option<Event> seenBy(Seat viewer) {
            return Option.when(seats.contains(viewer), this);
        }
    }
}
