package io.github.hasard.edward.battle;

import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Side;
import io.github.hasard.game.Move;

/** A choice that an event card gives to one side. The decision's prompt says what it is for. */
public interface BattleMove extends Move {
    /** Strikes out one of the card's conditions, counted from 1: the right of a smaller English army. */
    record Cancel(int condition) implements BattleMove {
        @Override
        public String text() {
            return "cancel " + condition;
        }
    }

    /** Lets every condition stand. */
    record KeepAll() implements BattleMove {
        @Override
        public String text() {
            return "keep all";
        }
    }

    /** Picks a unit, or one stand of it. */
    record ChooseUnit(Side side, int unit) implements BattleMove {
        @Override
        public String text() {
            return "unit " + side.label(unit);
        }
    }

    /** Picks a command or its leader. The commander-in-chief's has index 0, and is written {@code command 1}. */
    record ChooseCommand(Side side, int index) implements BattleMove {
        @Override
        public String text() {
            return "command " + (index + 1);
        }
    }

    /** Picks a wagon by its capacity, or allots one that capacity. */
    record ChooseCapacity(int capacity) implements BattleMove {
        @Override
        public String text() {
            return "capacity " + capacity;
        }
    }

    /** Secretly adds -1, 0 or +1 to the storm roll. */
    record ShiftStorm(int shift) implements BattleMove {
        @Override
        public String text() {
            return shift < 0 ? "subtract 1" : shift == 0 ? "leave the roll" : "add 1";
        }
    }

    /** Secretly notes where a unit will come on. */
    record NoteEntry(EntryPoint point) implements BattleMove {
        @Override
        public String text() {
            return "enter " + Names.of(point);
        }
    }
}
