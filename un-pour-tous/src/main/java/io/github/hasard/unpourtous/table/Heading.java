package io.github.hasard.unpourtous.table;

/** A direction along one of the table's sides. */
public enum Heading {
    /** Towards greater {@code y}. */
    NORTH,
    /** Towards greater {@code x}. */
    EAST,
    /** Towards lesser {@code y}. */
    SOUTH,
    /** Towards lesser {@code x}. */
    WEST
}
