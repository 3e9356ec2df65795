package io.github.hasard.joan.battle;

import io.github.hasard.data.Names;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Pip;

/** The moves of every battle. More may be added, so a bot should not assume that it has seen them all. */
public interface BattleMove extends Move {

    /** Declines, or ends the turn, activation or selection that is under way. */
    Pass PASS = new Pass();

    /** See {@link #PASS}. */
    record Pass() implements BattleMove {
        @Override
        public String text() {
            return "pass";
        }
    }

    /** Hands one of the side's orders to one of its two players. */
    record Share(Order order, Seat to) implements BattleMove {
        @Override
        public String text() {
            return "give " + Names.of(order) + " " + to.name();
        }
    }

    /** Takes a War Council card's benefit. A second card in one Council is a Tactical Advantage. */
    record Counsel(String card) implements BattleMove {
        @Override
        public String text() {
            return "council " + card;
        }
    }

    /** Puts an order on an area. */
    record GiveOrder(Order order, Area area) implements BattleMove {
        @Override
        public String text() {
            return "order " + Names.of(order) + " " + area;
        }
    }

    /** Sends a unit to an area: by its own move, a Push, a deployment or any other motion. */
    record Go(Motion motion, UnitId unit, Area to) implements BattleMove {
        @Override
        public String text() {
            return Names.of(motion) + " " + unit.name() + " " + to;
        }
    }

    /** Begins a melee. Other activated units in the attacker's area may then {@link Join}. */
    record Attack(UnitId unit, Area target) implements BattleMove {
        @Override
        public String text() {
            return "attack " + unit.name() + " " + target;
        }
    }

    /** Begins a volley. Other activated shooters in the same area may then {@link Join}. */
    record Shoot(UnitId unit, Area target) implements BattleMove {
        @Override
        public String text() {
            return "shoot " + unit.name() + " " + target;
        }
    }

    /** Adds a unit's dice to the attack being declared, as its action. */
    record Join(UnitId unit) implements BattleMove {
        @Override
        public String text() {
            return "join " + unit.name();
        }
    }

    /** Activates a troop within a commander's range, as a bonus action. */
    record Command(UnitId commander, UnitId unit) implements BattleMove {
        @Override
        public String text() {
            return "command " + commander.name() + " " + unit.name();
        }
    }

    /** Prays for a Legend token or an XP, as an action. */
    record Pray(UnitId unit, Resource gain) implements BattleMove {
        @Override
        public String text() {
            return "pray " + unit.name() + " " + Names.of(gain);
        }
    }

    /** Spends XP to turn a character to a card of its next level. */
    record LevelUp(UnitId unit, String card) implements BattleMove {
        @Override
        public String text() {
            return "level " + unit.name() + " " + card;
        }
    }

    /** Uses a power on a unit's card. */
    record UsePower(UnitId unit, String power) implements BattleMove {
        @Override
        public String text() {
            return "power " + unit.name() + " " + power;
        }
    }

    /** Plays a Legend card from the hand. */
    record PlayLegend(String card) implements BattleMove {
        @Override
        public String text() {
            return "legend " + card;
        }
    }

    /** Names the unit that a power, card or rule acts on. */
    record Target(UnitId unit) implements BattleMove {
        @Override
        public String text() {
            return "target " + unit.name();
        }
    }

    /** Names the area that a power or rule acts on. */
    record Mark(Area area) implements BattleMove {
        @Override
        public String text() {
            return "mark " + area;
        }
    }

    /** Has a unit take a hit. */
    record Allocate(Face hit, UnitId unit) implements BattleMove {
        @Override
        public String text() {
            return "allocate " + Names.of(hit) + " " + unit.name();
        }
    }

    /**
     * Rerolls or turns one of a unit's dice.
     *
     * @param means the skill or trait that allows it; {@code token} or {@code destiny}, after which more dice may be
     *     picked up; or {@code also}, which picks up one more
     */
    record Amend(String means, UnitId unit, Pip pip) implements BattleMove {
        @Override
        public String text() {
            return means + " " + unit.name() + " " + pip;
        }
    }

    /** Rerolls the Doom die, by means of the Reroll {@code token}, {@code destiny}, a trait or a scenario's rule. */
    record RerollDoom(String means) implements BattleMove {
        @Override
        public String text() {
            return "reroll " + means;
        }
    }

    /** Spends Scheme Points to roll the Doom die for a unit that has just fallen. */
    record Motivate(UnitId unit) implements BattleMove {
        @Override
        public String text() {
            return "motivate " + unit.name();
        }
    }

    /** Changes one order for one of another colour, by a power. */
    record Recolour(Order from, Order to) implements BattleMove {
        @Override
        public String text() {
            return "change " + Names.of(from) + " " + Names.of(to);
        }
    }
}
