package io.github.hasard.joan.battle;

import io.github.hasard.game.Event;
import io.github.hasard.joan.army.UnitId;

/** What scenarios' special rules report. */
public interface ScenarioEvent extends Event {

    /** Meung: a command fails, or is given by the enemy instead. */
    record CommandLost(UnitId commander, UnitId unit, boolean toEnemy) implements ScenarioEvent {
        @Override
        public String text() {
            return commander + (toEnemy ? " blunders, and the enemy commands " : " fails to command ") + unit + ".";
        }
    }

    /** Compiègne: the gates are shut on Joan. */
    record Subverted(UnitId unit) implements ScenarioEvent {
        @Override
        public String text() {
            return unit + " is subverted, and closes the gates.";
        }
    }
}
