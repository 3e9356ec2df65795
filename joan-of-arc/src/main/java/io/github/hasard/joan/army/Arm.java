package io.github.hasard.joan.army;

/** How a unit travels. Only infantry enters buildings. */
public enum Arm {
    INFANTRY,
    CAVALRY
}
