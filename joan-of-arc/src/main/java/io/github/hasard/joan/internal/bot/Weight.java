package io.github.hasard.joan.internal.bot;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** The heuristic's numbers, as self-play left them. Values are in troops, roughly, and the rest are shares. */
public enum Weight {
    /** What any unit is worth. */
    LIFE(0.3),
    /** What it is worth for each wound that it can expect to deal. */
    BLADE(0.58),
    /** For each Shield that it can expect to roll. */
    ARMOUR(0.39),
    /** For each health point after its first. */
    HEALTH(0.82),
    /** For each troop that it can command. */
    COMMAND(0.21),
    /** What a wound that does not fell a unit costs, as a share of that health point. */
    WOUND(0.48),
    /** The share of its worth that a unit keeps in the last turn. */
    LAST_USE(0.24),
    /** What an attack counts for before it is made, if this turn's orders allow it. */
    PROSPECT(0.72),
    /** What it counts for if it must wait for another turn. */
    LATER(0.17),
    /** What is left of that for each move that it needs. */
    MARCH(0.44),
    /** What the enemy's best attack counts for. */
    DANGER(0.42),
    /** What is left of that for each move that it needs. */
    REACH(0.53),
    /** The share of the enemy's other forces that is feared to join it. */
    JOINING(0.11),
    /** What the enemy's best volley counts for. */
    ARROWS(0.22),
    /** What Retaliation counts for. */
    RIPOSTE(0.95),
    /** For each unit after the first that one order will activate. */
    COMPANY(0.09),
    /** What units that act apart count for, in choosing an order. */
    APART(0.68),
    /** What the troops that a commander could activate count for. */
    RELAY(1),
    /** What the attack at the end of a charge counts for, beyond its prospect. */
    CHARGING(0.57),
    /** What an Interruption must gain, for each order that the enemy has yet to give. */
    PATIENCE(0.14),
    /** What a Legend card must gain, or be kept. */
    THRIFT(0.34),
    /** A step towards the enemy, where no objective leads. */
    CLOSING(0.2),
    /** A Charge order, an Activation being 1. */
    CHARGE_ORDER(0.67),
    INTERRUPTION_ORDER(1.6),
    REACTIVATION_ORDER(1.7),
    EXPERIENCE(0.34),
    LEGEND_TOKEN(0.09),
    /** What the Reroll token must gain, or be kept. */
    REROLL_TOKEN(1.2),

    /** A point for a unit's survival. */
    SURVIVAL(0.37),
    /** Each unit in the areas of a majority, such as Meung's bridge, in the last round. */
    MAJORITY(1.1),
    /** The share of that which counts from the first round. */
    MAJORITY_EARLY(0.17),
    /** A step towards those areas. */
    MAJORITY_STEP(0.58),
    /** An area that the Bear haunts. */
    BEAR(0.14),

    /** A point for an area that is occupied, such as a village at Compiègne, in the last round. */
    OCCUPATION(1),
    /** The share of that which counts from the first round. */
    OCCUPATION_EARLY(0.01),
    /** A step towards such an area, for the side that scores it. */
    OCCUPIER_STEP(0.08),
    /** And for the other. */
    EVICTOR_STEP(0.3),
    /** A point for a casualty. */
    CASUALTY(12),
    /** A unit whose capture ends the battle. */
    CAPTURE(45),
    /** A step of a plotter towards the traitor. */
    PLOT(0.24),
    /** A traitor whom the plotters could reach in a turn. */
    TREASON(2.4),

    /** Chinon: a face-up agent. */
    AGENT(6.1),
    /** An interrogation that may find the King. */
    QUESTION(1.4),
    /** One that can only find an agent. */
    SUSPICION(0.94),
    /** The share of either for standing ready to ask it. */
    SLEUTH(1.1),
    /** A French character beside the King. */
    BODYGUARD(0.87),
    /** Each step that the French put between the King and an exit. */
    TUCK_AWAY(0.86),
    /** A guard in an exit. */
    SENTRY(0.76),
    /** The King in an exit, or an unguarded exit beside him. */
    ALARM(1.3),
    /** A step of a French character towards a face-up agent. */
    HUNT(0.47),
    /** A Hint. */
    HINT(2.5),
    /** The King within reach of French characters, found or not. */
    KING_EXPOSED(5.5),
    /** A hidden agent within their reach. */
    AGENT_EXPOSED(0.96),
    /** A face-up one. */
    UNMASKED(5),
    /** An agent with the King at the end. */
    CUSTODY(6),
    /** The share of that for a second agent. */
    SECOND_AGENT(0.28),
    /** A step of the King towards an exit. */
    LEAD(0.47),
    /** A Legend token, which buys Intuition or Confusion. */
    INSIGHT(0.65),

    /** The Liberation: Joan, once she is free. */
    PRISONER(6.1),
    /** A step of hers towards the hill. */
    RUN(2.2),
    /** A step of a rescuer towards a site. */
    SEARCH(0.75),
    /** The search of a site. */
    SITE(2.7),
    /** Hiding at the end of a turn. */
    CONCEALMENT(1.1),
    /** A step of a French unit towards her road. */
    ESCORT(0.29),
    /** What the French make of English guards at a site, against what the English do. */
    BREAKING_IN(0.5),
    /** Joan, to the English. */
    RECAPTURE(4),
    /** A cell far from the hill and the rescuers. */
    REMOTE(0.65),
    /** An English unit in her cell. */
    CELL(1.7),
    /** One at its door. */
    DOOR(7),
    /** A step of an English unit towards her cell or her road. */
    PURSUIT(0.35),
    /** An English unit on her road. */
    ROADBLOCK(0.45),
    /** A unit on the hill. */
    HILL(0.23),
    /** The share of their Scheme Points that the French bid for a bribe. */
    FRENCH_BID(0.33),
    ENGLISH_BID(0.2);

    private final double tuned;

    Weight(double tuned) {
        this.tuned = tuned;
    }

    public double tuned() {
        return tuned;
    }

    /** By ordinal. */
    static double[] table(ToDoubleFunction<Weight> values) {
        return Arrays.stream(values()).mapToDouble(values).toArray();
    }
}
