package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Limit;
import io.github.hasard.joan.internal.world.World;

/** How large the parts of a data file may be. Each is far above what a real table holds. */
public final class Limits {
    public static final Limit AREAS = new Limit("A map", 1000, "areas");
    public static final Limit WATER = new Limit("A map", 1000, "hexes of water");
    public static final Limit WALLS = new Limit("A map", 2000, "walls");
    public static final Limit MARKS = new Limit("A map", 100, "different marks");
    static final Limit UNITS = new Limit("A battle", World.MOST_UNITS, "units");
    static final Limit OBJECTIVES = new Limit("A scenario", 50, "objectives");
    static final Limit PROTAGONISTS = new Limit("A court", 50, "Protagonists");
    static final Limit SITES = new Limit("A prison", 50, "sites");
    static final Limit CHAPTERS = new Limit("A campaign", 30, "chapters");
    static final Limit CARDS = new Limit("The box", 500, "cards of troops and characters");
    static final Limit DECK = new Limit("A deck", 500, "cards");
    static final Limit TRAITS = new Limit("A card", 10, "traits");
    static final Limit POWERS = new Limit("A card", 10, "powers");
    static final Limit EFFECTS = new Limit("A power or card", 50, "effects");
    static final Limit HANDFUL = new Limit("A handful", 20, "dice");
    static final Limit ROLL = new Limit("A card's roll, with all that its traits can add,", 40, "dice");
    static final Limit LIST = new Limit("This list", 50, "items");

    private Limits() {}
}
