package io.github.hasard.joan.battle;

import io.github.hasard.data.Names;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.vavr.control.Option;

/** The moves that scenarios' special rules add. */
public interface ScenarioMove extends BattleMove {

    /** Compiègne: spends a unit's action on the barges' one volley. */
    record Barges(UnitId unit) implements ScenarioMove {
        @Override
        public String text() {
            return "barges " + unit.name();
        }
    }

    /** Brings in a group of reinforcements, paying for them if they have a price. */
    record Reinforce(String group) implements ScenarioMove {
        @Override
        public String text() {
            return "reinforce " + group;
        }
    }

    /** Chinon: secretly lays an agent's token, or a {@code blind} one, on a Protagonist. */
    record Lay(String token, UnitId protagonist) implements ScenarioMove {
        @Override
        public String text() {
            return "lay " + token + " " + protagonist.name();
        }
    }

    /** Chinon: turns one of the player's own agents face up, at any time. */
    record Unmask(UnitId protagonist) implements ScenarioMove {
        @Override
        public String text() {
            return "reveal " + protagonist.name();
        }
    }

    /** Chinon: a French character questions a face-down Protagonist, as an action. */
    record Interrogate(UnitId unit, UnitId protagonist) implements ScenarioMove {
        @Override
        public String text() {
            return "interrogate " + unit.name() + " " + protagonist.name();
        }
    }

    /** Chinon: swaps this Protagonist's token in for the interrogated one. */
    record Substitute(UnitId protagonist) implements ScenarioMove {
        @Override
        public String text() {
            return "substitute " + protagonist.name();
        }
    }

    /** Chinon: the French pay to turn a token face up. */
    record Intuit(UnitId protagonist) implements ScenarioMove {
        @Override
        public String text() {
            return "intuit " + protagonist.name();
        }
    }

    /** Chinon: the English pay to swap two face-down tokens. */
    record Confuse(UnitId one, UnitId other) implements ScenarioMove {
        @Override
        public String text() {
            return "confuse " + one.name() + " " + other.name();
        }
    }

    /** Chinon: a unit picks up the Hint token in its area. */
    record TakeHint(UnitId unit) implements ScenarioMove {
        @Override
        public String text() {
            return "hint " + unit.name();
        }
    }

    /** Chinon: looks at a token in private, after a Hint. */
    record Look(UnitId protagonist) implements ScenarioMove {
        @Override
        public String text() {
            return "look " + protagonist.name();
        }
    }

    /** Chinon: takes a secret passage as an action, paying in Legend tokens or XP unless it is free. */
    record TakePassage(UnitId unit, Area to, Option<Resource> paying) implements ScenarioMove {
        @Override
        public String text() {
            return "passage " + unit.name() + " " + to
                    + paying.map(kind -> " " + Names.of(kind)).getOrElse("");
        }
    }

    /** Chinon: calls the King in from an adjacent area, as a bonus action. */
    record FollowMe(UnitId unit) implements ScenarioMove {
        @Override
        public String text() {
            return "follow-me " + unit.name();
        }
    }

    /** Chinon: carries the King out of the castle, as an action. */
    record Abduct(UnitId unit) implements ScenarioMove {
        @Override
        public String text() {
            return "abduct " + unit.name();
        }
    }

    /** Chinon: discards an order to play first in the next round. */
    record TakeInitiative(Order order) implements ScenarioMove {
        @Override
        public String text() {
            return "initiative " + Names.of(order);
        }
    }

    /** Liberation: secretly sets the token of {@code joan} or the {@code soothsayer} in a site. */
    record Secrete(String token, Area site) implements ScenarioMove {
        @Override
        public String text() {
            return "hide " + token + " " + site;
        }
    }

    /** Liberation: the English pay to swap two face-down tokens. */
    record Subterfuge(Area one, Area other) implements ScenarioMove {
        @Override
        public String text() {
            return "subterfuge " + one + " " + other;
        }
    }

    /** Liberation: a French character hides, as an action. */
    record Conceal(UnitId unit) implements ScenarioMove {
        @Override
        public String text() {
            return "conceal " + unit.name();
        }
    }

    /** Liberation: a hidden character comes out. Its area is chosen next. */
    record Emerge(UnitId unit) implements ScenarioMove {
        @Override
        public String text() {
            return "reveal " + unit.name();
        }
    }

    /** Liberation: a hidden character pays to lure an English unit away. Its area is chosen next. */
    record Distract(UnitId unit) implements ScenarioMove {
        @Override
        public String text() {
            return "distract " + unit.name();
        }
    }

    /** Liberation: searches for those who hid in an area, as an action. */
    record Track(UnitId unit, Area area) implements ScenarioMove {
        @Override
        public String text() {
            return "track " + unit.name() + " " + area;
        }
    }

    /** Liberation: a French character tries to buy an adjacent troop, as a bonus action. */
    record Bribe(UnitId unit, UnitId troop) implements ScenarioMove {
        @Override
        public String text() {
            return "bribe " + unit.name() + " " + troop.name();
        }
    }

    /** Liberation: a sealed bid of Scheme Points. */
    record Bid(int points) implements ScenarioMove {
        @Override
        public String text() {
            return "bid " + points;
        }
    }

    /** Liberation: a French character pays to recruit Peasants, as a bonus action. */
    record Hep(UnitId unit, UnitId peasants) implements ScenarioMove {
        @Override
        public String text() {
            return "hep " + unit.name() + " " + peasants.name();
        }
    }

    /** Liberation: gives Sergeants who have just been found to one of the English players. */
    record Assign(UnitId unit, Seat to) implements ScenarioMove {
        @Override
        public String text() {
            return "assign " + unit.name() + " " + to.name();
        }
    }
}
