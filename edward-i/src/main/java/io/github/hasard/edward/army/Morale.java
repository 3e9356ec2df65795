package io.github.hasard.edward.army;

/** A morale class. The order in which cards step through them is a ruling, and is data. */
public enum Morale {
    POOR,
    WARRIOR,
    WARBAND,
    VETERAN,
    ELITE,
    FANATIC
}
