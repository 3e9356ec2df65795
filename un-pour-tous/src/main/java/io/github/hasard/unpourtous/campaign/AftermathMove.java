package io.github.hasard.unpourtous.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.SkillTable;
import io.vavr.control.Option;

/** A move in the steps after a game. */
public interface AftermathMove extends Move {
    /** The moves that need no more said. */
    enum Plain implements AftermathMove {
        /** Pays a hired sword's retainer. */
        PAY,
        /** Lets the member at hand go, with his kit. */
        DISMISS,
        /** Takes a promotion where an advance offers something else too. */
        PROMOTE,
        /** Finishes outfitting a member, or trading altogether. */
        DONE;

        @Override
        public String text() {
            return Names.of(this);
        }
    }

    /** Takes an advance as a step in one figure. */
    record Improve(Characteristic figure) implements AftermathMove {
        @Override
        public String text() {
            return "improve " + figure.key();
        }
    }

    /** Rolls for a new skill on one of the warband's preferred tables. */
    record RollOn(SkillTable table) implements AftermathMove {
        @Override
        public String text() {
            return "roll-on " + Names.of(table);
        }
    }

    /** Picks a new skill, by its key. */
    record Learn(String skill) implements AftermathMove {
        @Override
        public String text() {
            return "learn " + skill;
        }
    }

    /**
     * Recruits a fighter or hires a sword.
     *
     * @param type his type's key
     * @param name what to call him; the listed moves leave that to the game
     */
    record Recruit(String type, Option<String> name) implements AftermathMove {
        @Override
        public String text() {
            return "recruit " + type + name.map(given -> " as " + given).getOrElse("");
        }
    }

    /** Turns to one member, by name, to buy for him, sell his kit or dismiss him. */
    record Outfit(String member) implements AftermathMove {
        @Override
        public String text() {
            return "outfit " + member;
        }
    }

    /** Buys a weapon or armour, by its key, for the member at hand. */
    record Buy(String item) implements AftermathMove {
        @Override
        public String text() {
            return "buy " + item;
        }
    }

    /** Hands a weapon or armour of the member at hand, by its key, to another, by name. It is accepted, but never listed. */
    record Give(String item, String member) implements AftermathMove {
        @Override
        public String text() {
            return "give " + item + " to " + member;
        }
    }

    /** Sells a weapon or armour of the member at hand, by its key. */
    record Sell(String item) implements AftermathMove {
        @Override
        public String text() {
            return "sell " + item;
        }
    }
}
