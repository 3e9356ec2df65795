package io.github.hasard.joan.battle;

import io.github.hasard.game.Event;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.words.Words;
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
            return "The token of " + Words.place(place) + " is revealed: " + Words.face(face) + ".";
        }
    }

    /** Two face-down tokens change places, in everyone's sight. */
    record TokensSwapped(String one, String other) implements ScenarioEvent {
        @Override
        public String text() {
            return "The tokens of " + Words.place(one) + " and " + Words.place(other) + " are swapped.";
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
            return unit + " picks up the Hint in " + Words.place(area) + ".";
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
            return "Those hiding in " + Words.place(origin) + " now have a reach of " + reach + ".";
        }
    }

    /** Liberation: a unit searches for those who hid in an area. */
    record Tracked(UnitId unit, Area area) implements ScenarioEvent {
        @Override
        public String text() {
            return unit + " tracks those hiding in " + Words.place(area) + ".";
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
            return "The bids are revealed and spent: French " + french + ", English " + english + ".";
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
            return unit + " is freed in " + Words.place(site) + ".";
        }
    }

    /** What a face-down token is, told only to the seats that have seen it. */
    record TokenSeen(Seq<Seat> seats, String place, String face) implements ScenarioEvent {
        @Override
        public String text() {
            return "In secret: the token of " + Words.place(place) + " is " + Words.face(face) + ".";
        }

        @Override
        public Option<Event> seenBy(Seat viewer) {
            return Option.when(seats.contains(viewer), this);
        }
    }

    /** Chinon: chance puts the King's token among those that nobody has seen. */
    record KingHidden() implements ScenarioEvent {
        @Override
        public String text() {
            return "The last tokens are laid blind, and one of the blind tokens is the King's.";
        }
    }

    /** Compiègne: a unit spends its action on the barges' volley. */
    record BargesCalled(UnitId unit) implements ScenarioEvent {
        @Override
        public String text() {
            return unit + " calls for the barges' volley.";
        }
    }

    /** Compiègne: a player does without the Reinforcement Army. */
    record ReinforcementsForgone(Seat seat) implements ScenarioEvent {
        @Override
        public String text() {
            return Words.subject(seat) + " forgoes the Reinforcement Army.";
        }
    }

    /** Liberation: a hidden unit's time is up. */
    record ConcealmentEnded(UnitId unit) implements ScenarioEvent {
        @Override
        public String text() {
            return unit + " can stay hidden no longer.";
        }
    }

    /** Liberation: Joan is activated on the hill. */
    record Escaped(UnitId unit, Area hill) implements ScenarioEvent {
        @Override
        public String text() {
            return unit + " is activated on the hill, " + Words.place(hill) + ", and escapes.";
        }
    }
}
