package io.github.hasard.edward.internal.world.field;

/** A single number of the battle's rules, with the entry of the data that holds it and its bounds. */
public enum Figure {
    COLUMNS("size", 12, Grid.MOST_COLUMNS),
    ROWS("size", 10, Grid.MOST_ROWS),
    INCHES_PER_SQUARE("size", 1, 12),
    DEPLOYMENT_ROWS("size", 1, 3),
    /** The points of Edward's army, when the players give none. */
    EDWARD("usualPoints", 1, 2000),
    RADIUS("command", 0, 50),
    /** What an order costs beyond the radius. */
    FAR_ORDER("command", 1, 10),
    BLESS_EVERY("command", 1, 30),
    LAST_BLESSING("command", 0, 50),
    ENGINE_SPEED("movement", 1, 8),
    /** What a charge adds to speed. */
    CHARGE_SPEED("movement", 0, 4),
    /** What mud takes off the speed of horse. */
    MUD_SPEED("movement", 0, 8),
    /** The figures on a stand of foot that rough ground disorders. */
    CLOSE_ORDER("movement", 1, 100),
    /** The most stands of a unit that roll dice. */
    MOST_STANDS("fighting", 1, 12),
    /** The dice for a stand of heavy horse in close combat, and for an engine's shot. */
    HEAVY_DICE("fighting", 1, 3),
    HERO_DICE("fighting", 0, 6),
    MOST_HEROES("fighting", 0, 4),
    STORM_RANGE("fighting", 0, 50),
    HITS_TO_TEST("fighting", 1, 100),
    /** The most that losing a close combat takes off a test. */
    WORST_LOSING("morale", 0, 10),
    /** The margin of failure that gives two disorders. */
    BAD_FAILURE("morale", 1, 20),
    ROUT_AT("morale", 2, 6),
    PANIC_DISTANCE("morale", 0, 50),
    AMBUSH_DISTANCE("morale", 0, 50),
    MARKER_DISTANCE("cards", 0, 50),
    CAMP_COST("cards", 0, 10_000),
    /** The inches of a card's potholes that cover one square. */
    POTHOLE_INCHES("cards", 1, 12),
    /** The depth of the middle ground. */
    MIDDLE_ROWS("middle", 0, Grid.MOST_ROWS),
    MIDDLE_FROM_TURN("middle", 1, 50),
    /** How many times the enemy's points a side needs there to hold it. */
    MIDDLE_ODDS("middle", 1, 10),
    /** What each turn of that adds to the enemy's loss. */
    MIDDLE_PERCENT("middle", 0, 100),
    TURNS("ending", 1, 50),
    BREAK_PERCENT("ending", 1, 100),
    LEAD_PERCENT("ending", 1, 100),
    ROUTED_PERCENT("ending", 0, 100),
    /** The points of a stand whose cost is not given. */
    UNKNOWN_COST("ending", 1, 1000);

    private final String entry;
    private final int min;
    private final int max;

    Figure(String entry, int min, int max) {
        this.entry = entry;
        this.min = min;
        this.max = max;
    }

    public String entry() {
        return entry;
    }

    public int min() {
        return min;
    }

    public int max() {
        return max;
    }
}
