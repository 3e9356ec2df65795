package io.github.hasard.edward.field;

/** A part of the battle. The first two come once, and the rest in each turn. */
public enum Phase {
    TERRAIN,
    DEPLOYMENT,
    ARRIVALS,
    /** Each side's orders are secret until this ends. */
    ORDERS,
    MOVEMENT,
    SHOOTING,
    COMBAT,
    /** The battle has ended. */
    OVER
}
