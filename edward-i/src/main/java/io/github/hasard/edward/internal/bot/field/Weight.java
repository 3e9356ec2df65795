package io.github.hasard.edward.internal.bot.field;

/** What the heuristic cares about, and how much. A weight "of worth" is a share of the unit's own points. */
public enum Weight {
    /** How many volleys archers expect to get at a target. */
    VOLLEYS(6.5, 0),
    /** Of worth, for any charge. */
    DASH(0.027, 1),
    /** How much this turn's danger counts against charging, which leaves a unit unbraced and out of line. */
    EXPOSURE(1.6, 0),
    /** How many more rounds a losing unit expects to suffer if it stays. */
    FLIGHT(1.8, 0),
    /** The share of a disorder's cost that recovering wins back. */
    REST(1.3, 0),
    /** The share of a disorder's cost that counts against crossing rough ground. */
    ROUGH(0.6, 0),
    /** The share of a fight's value that being placed for it is worth. */
    HOPE(0.15, 0),
    /** Of worth, for each square by which an enemy is out of reach. */
    HASTE(0.025, 1),
    /** Of worth, for each square to an enemy. */
    PRESS(0.006, 1),
    /** The share of next turn's danger that counts against a square. */
    CAUTION(0.25, -1),
    /** The share of an enemy's volley that counts against a square. */
    SHELTER(0.55, -1),
    /** Of worth, for high ground; twice that for strong, and against treacherous. */
    GROUND(0.03, -1),
    /** Of worth, for each square towards the edge of its general's radius or past it. */
    LEASH(0.033, 0),
    /** Of worth, for each row in front of the line. */
    LINE(0.043, 0),
    /** The chance that an enemy who can charge with profit does. */
    FEAR(0.45, 0),
    /** How many rows ahead of the army's middle still count as the line. */
    SLACK(1.5, 0),
    /** What counts against a general riding with horse, in squares from his troops. */
    AFOOT(2.7, 0),
    /** The share of its haste that a side keeps early on, when it has prepared the ground. */
    PATIENCE(0.2, 0),
    /** Of worth, for each row short of the middle ground. */
    MIDDLE(0.08, 0),
    /** Of worth, for being in it. */
    HOLDING(0.045, 0),
    /** How far its fear swings from turn to turn, as a logarithm, so that the enemy cannot count on it. */
    WHIM(0.8, 0),
    /** How much bolder each turn makes a side that is not winning. */
    URGE(0.2, 0);

    private final double usual;

    /** 1 if it grows as time runs out, and -1 if it shrinks. */
    private final int boldness;

    Weight(double usual, int boldness) {
        this.usual = usual;
        this.boldness = boldness;
    }

    public double usual() {
        return usual;
    }

    double urged(double value, double urge) {
        return boldness == 0 ? value : boldness > 0 ? value * urge : value / urge;
    }
}
