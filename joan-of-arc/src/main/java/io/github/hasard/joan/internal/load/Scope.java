package io.github.hasard.joan.internal.load;

/**
 * Where an effect is written, which decides the words that make sense in it.
 *
 * @param onUnit whether it is a power on a unit's card
 * @param aimed whether it has a target
 * @param repeats whether it can set itself off again, without limit
 */
record Scope(boolean onUnit, boolean aimed, boolean repeats) {}
