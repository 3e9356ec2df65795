package io.github.hasard.joan.internal.bot;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** The heuristic's numbers, as self-play left them. Values are in troops, roughly, and the rest are shares. */
public enum Weight {
    /** What any unit is worth. */
    LIFE(0.5),
    /** What it is worth for each wound that it can expect to deal. */
    BLADE(0.6),
    /** For each Shield that it can expect to roll. */
    ARMOUR(0.4),
    /** For each health point after its first. */
    HEALTH(0.6),
    /** For each troop that it can command. */
    COMMAND(0.4),
    /** What a wound that does not fell a unit costs, as a share of that health point. */
    WOUND(0.6),
    /** The share of its worth that a unit keeps in the last turn. */
    LAST_USE(0.2),
    /** What an attack counts for before it is made, if this turn's orders allow it. */
    PROSPECT(0.6),
    /** What it counts for if it must wait for another turn. */
    LATER(0.2),
    /** What is left of that for each move that it needs. */
    MARCH(0.6),
    /** What the enemy's best attack counts for. */
    DANGER(0.35),
    /** What is left of that for each move that it needs. */
    REACH(0.6),
    /** The share of the enemy's other forces that is feared to join it. */
    JOINING(0.2),
    /** What the enemy's best volley counts for. */
    ARROWS(0.25),
    /** What Retaliation counts for. */
    RIPOSTE(0.9),
    /** For each unit after the first that one order will activate. */
    COMPANY(0.1),
    /** What units that act apart count for, in choosing an order. */
    APART(0.7),
    /** What the troops that a commander could activate count for. */
    RELAY(0.8),
    /** What the attack at the end of a charge counts for, beyond its prospect. */
    CHARGING(0.5),
    /** What an Interruption must gain, for each order that the enemy has yet to give. */
    PATIENCE(0.2),
    /** What a Legend card must gain, or be kept. */
    THRIFT(0.2),
    /** A step towards the enemy, where no objective leads. */
    CLOSING(0.2),
    /** A Charge order, an Activation being 1. */
    CHARGE_ORDER(0.5),
    INTERRUPTION_ORDER(0.9),
    REACTIVATION_ORDER(1.1),
    EXPERIENCE(0.25),
    LEGEND_TOKEN(0.2),

    /** A point for a unit's survival. */
    SURVIVAL(0.3),
    /** Each unit in the areas of a majority, such as Meung's bridge, in the last round. */
    MAJORITY(2.0),
    /** The share of that which counts from the first round. */
    MAJORITY_EARLY(0.3),
    /** A step towards those areas. */
    MAJORITY_STEP(0.4),
    /** An area that the Bear haunts. */
    BEAR(0.2),

    /** A point for an area that is occupied, such as a village at Compiègne, in the last round. */
    OCCUPATION(1.5),
    /** The share of that which counts from the first round. */
    OCCUPATION_EARLY(0.25),
    /** A step towards such an area, for the side that scores it. */
    OCCUPIER_STEP(0.25),
    /** And for the other. */
    EVICTOR_STEP(0.2),
    /** A point for a casualty. */
    CASUALTY(1.2),
    /** A unit whose capture ends the battle. */
    CAPTURE(9),
    /** A step of a plotter towards the traitor. */
    PLOT(0.15),
    /** A traitor whom the plotters could reach in a turn. */
    TREASON(3),

    /** Chinon: a face-up agent. */
    AGENT(4),
    /** An interrogation that may find the King. */
    QUESTION(1.0),
    /** One that can only find an agent. */
    SUSPICION(0.7),
    /** The share of either for standing ready to ask it. */
    SLEUTH(0.6),
    /** A French character beside the King. */
    BODYGUARD(0.8),
    /** Each step that the French put between the King and an exit. */
    TUCK_AWAY(0.5),
    /** A guard in an exit. */
    SENTRY(0.5),
    /** A step of a French character towards a face-up agent. */
    HUNT(0.4),
    /** A Hint. */
    HINT(3),
    /** The King within reach of French characters, found or not. */
    KING_EXPOSED(3),
    /** A hidden agent within their reach. */
    AGENT_EXPOSED(1.0),
    /** An agent with the King at the end. */
    CUSTODY(5),
    /** The share of that for a second agent. */
    SECOND_AGENT(0.3),
    SEATING(2),
    /** A step of the King towards an exit. */
    LEAD(0.3),
    /** A Legend token, which buys Intuition or Confusion. */
    INSIGHT(0.5),

    /** The Liberation: Joan, once she is free. */
    PRISONER(6),
    /** A step of hers towards the hill. */
    RUN(1.2),
    /** A step of a rescuer towards a site. */
    SEARCH(0.6),
    /** The search of a site. */
    SITE(2),
    /** Hiding at the end of a turn. */
    CONCEALMENT(1.4),
    /** A step of a French unit towards her road. */
    ESCORT(0.2),
    /** A step of an English unit towards her cell or her road. */
    PURSUIT(0.25),
    /** An English unit in her cell. */
    CELL(2),
    /** One at its door. */
    DOOR(0.6),
    /** One on her road. */
    ROADBLOCK(0.7),
    /** A unit on the hill. */
    HILL(2),
    /** The share of their Scheme Points that the French bid for a bribe. */
    FRENCH_BID(0.25),
    ENGLISH_BID(0.25);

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
