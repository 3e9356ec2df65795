package io.github.hasard.joan.battle;

import io.github.hasard.joan.army.UnitId;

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
}
