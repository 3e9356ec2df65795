package io.github.hasard.edward.field;

/** What covers a square. What each costs to enter, and does in a fight, is data. */
public enum Ground {
    OPEN,
    ROAD,
    BRIDGE,
    HILL,
    RIDGE,
    /** The steep part of a ridge. */
    STEEP,
    WOOD,
    BOG,
    STREAM,
    POTHOLES,
    DITCH,
    HEDGE
}
