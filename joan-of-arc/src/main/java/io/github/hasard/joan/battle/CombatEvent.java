package io.github.hasard.joan.battle;

import io.github.hasard.game.Event;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The stages of an attack, each die included. */
public interface CombatEvent extends Event {

    /** An attack begins. */
    record Attacked(List<UnitId> attackers, Area target, boolean shot) implements CombatEvent {
        @Override
        public String text() {
            String verb = (shot ? " shoot" : " attack") + (attackers.size() == 1 ? "s " : " ");
            return Words.list(attackers) + verb + (shot ? "at " : "") + Words.place(target) + ".";
        }
    }

    /** A unit rolls combat dice, for a purpose such as {@code attack}, {@code defence} or {@code Terror}. */
    record Rolled(UnitId unit, String purpose, Seq<Pip> pips) implements CombatEvent {
        @Override
        public String text() {
            return unit + " rolls for " + purpose + ": " + pips.map(Words::pip).mkString(", ") + ".";
        }
    }

    /** The rolls are compared: the attack's hits, the Shields against them, and what gets through. */
    record Compared(Hits hits, int shields, Hits landed) implements CombatEvent {
        @Override
        public String text() {
            return hits.isEmpty()
                    ? "The attack misses."
                    : hits + " against " + shields + (shields == 1 ? " Shield: " : " Shields: ") + landed + " through.";
        }
    }

    /** The defenders strike back. */
    record Retaliated(Hits hits) implements CombatEvent {
        @Override
        public String text() {
            return "The defenders retaliate with " + hits + ".";
        }
    }

    /** A die is thrown again, by means of a skill, a trait, the token or Destiny. */
    record Rerolled(UnitId unit, String means, Pip was, Pip now) implements CombatEvent {
        @Override
        public String text() {
            return unit + " rerolls a " + Words.pip(was) + " ("
                    + (means.equals("token") ? "Reroll token" : Words.title(means)) + "): " + now.face() + ".";
        }
    }

    /** A hit on a unit has no effect, thanks to its own card or an ally's. */
    record Cancelled(UnitId unit, Face hit, UnitId by) implements CombatEvent {
        @Override
        public String text() {
            return by + " cancels a " + hit + (by.equals(unit) ? "." : " on " + unit + ".");
        }
    }

    /** A pushed unit has nowhere to go. */
    record Cornered(UnitId unit) implements CombatEvent {
        @Override
        public String text() {
            return unit + " is pushed, with nowhere to go.";
        }
    }

    /**
     * A unit will throw more dice than its card shows. The cause is a trait, a skill, {@code stakes}, a house rule's id,
     * or {@code house-rule} if several add dice.
     */
    record DiceAdded(UnitId unit, String cause, CombatDice dice) implements CombatEvent {
        @Override
        public String text() {
            return unit + " adds " + Words.dice(dice) + " (" + Words.title(cause) + ").";
        }
    }

    /** A unit will throw fewer dice, through {@code terror}, {@code sunder} or house rules, named as in {@link DiceAdded}. */
    record DiceLost(UnitId unit, String cause, CombatDice dice) implements CombatEvent {
        @Override
        public String text() {
            return unit + " loses " + Words.dice(dice) + " (" + Words.title(cause) + ").";
        }
    }

    /** A trait makes a die count as another face. */
    record Counted(UnitId unit, String trait, Pip pip, Face as) implements CombatEvent {
        @Override
        public String text() {
            return unit + " counts a " + Words.pip(pip) + " as a " + as + " (" + Words.title(trait) + ").";
        }
    }

    /** Defenders in a marsh lose a Shield. */
    record ShieldLost(Area area) implements CombatEvent {
        @Override
        public String text() {
            return "The marsh in " + Words.place(area) + " costs the defenders a Shield.";
        }
    }

    /** Defenders on a rock add one die to their Retaliation. */
    record RockUsed(Area area, Face hit) implements CombatEvent {
        @Override
        public String text() {
            return "The rock in " + Words.place(area) + " lets a " + hit + " strike back.";
        }
    }

    /** A Slayer's Kill deals two wounds to a character. */
    record Doubled(UnitId unit) implements CombatEvent {
        @Override
        public String text() {
            return "The Kill counts twice against " + unit + " (Slayer).";
        }
    }

    /** Hits are left over, when every unit that was struck has fallen, gone or dodged. */
    record Wasted(Hits hits) implements CombatEvent {
        @Override
        public String text() {
            return "No unit is left to take " + hits + ".";
        }
    }
}
