package io.github.hasard.joan.board;

/** A model that stands in an area and takes some of its room. */
public enum Scenery {
    TREE(1),
    /** Its area's defenders retaliate with one die in melee. */
    ROCK(1),
    BUSH(1),
    WALL(1),
    RUINS(1),
    /** Blocks sight. */
    HOUSE(1),
    /** Blocks sight. */
    LARGE_HOUSE(2),
    /** Blocks sight. */
    CHURCH(2);

    private final int size;

    Scenery(int size) {
        this.size = size;
    }

    /** The room that it takes. */
    public int size() {
        return size;
    }

    /** Whether it is a building, which blocks sight and may have an inside. */
    public boolean isBuilding() {
        return this == HOUSE || this == LARGE_HOUSE || this == CHURCH;
    }
}
