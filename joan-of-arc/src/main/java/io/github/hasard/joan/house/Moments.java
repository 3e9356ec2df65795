package io.github.hasard.joan.house;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.CombatDie;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * The moments that a hook can wait for. Answer with {@link Hook#on} where an effect counts, and with {@link Hook#adding}
 * where a number does. Skills and powers answer first, then the scenario's rules, and then house rules. Where an effect
 * runs <i>instead</i>, only the first answer does, and any answer but {@link Effect#nothing} replaces the usual rule.
 */
public final class Moments {
    private Moments() {}

    /** The battle is being laid out. An effect runs after the scenario's own set-up, before the first round. */
    public record SetUp() {}

    /** The Round card has given its orders. An effect runs after, before the War Council. */
    public record Upkeep(int round) {}

    /** A player's turn begins. An effect runs after. */
    public record TurnBegins(Seat seat) {}

    /** An order has been put on an area. An effect runs after, before any unit is activated. */
    public record Ordered(Seat seat, Order order, Area area) {}

    /** A commander calls on a unit. An effect runs instead of the unit's activation. */
    public record Commanding(Seat seat, UnitId commander, UnitId unit) {}

    /** An order or a command has activated a unit. An effect runs after, before any unit acts. */
    public record Activated(UnitId unit) {}

    /**
     * A unit has come to stand in an area. An effect runs after, and a move stops if it hurts or shifts the unit.
     *
     * @param from where it stood before, if it was on the board
     * @param mover the player who chose the motion
     */
    public record Entered(UnitId unit, Motion motion, Option<Area> from, Area to, Seat mover) {}

    /**
     * A unit's dice are counted for an attack or a defence, and this is asked once for each colour. A number adds dice of
     * that colour, or takes them away, before Terror and Sunder do. House rules add 20 dice at most.
     *
     * @param target the area attacked
     */
    public record CountingDice(UnitId unit, boolean defending, boolean shot, Area target, CombatDie colour) {}

    /** A unit is pushed, with nowhere to go. An effect runs instead of its being Disrupted. */
    public record Cornered(UnitId unit) {}

    /**
     * A unit is about to be destroyed or Disrupted. An effect runs instead, and the unit keeps the health that it had
     * before this wound.
     */
    public record Falling(UnitId unit, boolean destroyed) {}

    /**
     * A unit has been Disrupted. An effect runs after.
     *
     * @param by the player whose attack it was, if it was anyone's
     */
    public record Disrupted(UnitId unit, Area where, Option<Seat> by) {}

    /**
     * A unit has been destroyed, on the board or in the infirmary. An effect runs after.
     *
     * @param by the player whose attack it was, if it was anyone's
     */
    public record Destroyed(UnitId unit, Option<Seat> by) {}

    /**
     * An attack is over, with its Retaliation and advances. An effect runs after.
     *
     * @param seat the player who rolled it
     * @param attackers empty for an attack from off the board, such as the Bear's
     */
    public record AttackEnds(Seat seat, Seq<UnitId> attackers, Area target, boolean shot) {}

    /**
     * A unit's action or bonus action, or what a player did between orders, is over with all that followed from it. An
     * effect runs after, and counts in that move's exact odds.
     */
    public record ActionEnds() {}

    /** A player has ended an activation, and this is raised for each unit in it. An effect runs after. */
    public record ActivationEnds(Seat seat, UnitId unit) {}

    /** A player has ended their turn. An effect runs after. */
    public record TurnEnds(Seat seat) {}

    /** Unused orders have been lost. An effect runs after, before the infirmary. */
    public record CampBegins(int round) {}

    /** A Disrupted unit is due its Doom roll in Camp. An effect runs instead. */
    public record Recovering(UnitId unit) {}

    /** The infirmary has been seen to. An effect runs after, before the next round or the final score. */
    public record CampEnds(int round) {}
}
