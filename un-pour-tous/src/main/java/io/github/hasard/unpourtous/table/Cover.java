package io.github.hasard.unpourtous.table;

/**
 * Terrain in the way of a shot.
 *
 * @param feature what is in the way, with the roll to pass it
 * @param distance how far it is from the shooter
 */
public record Cover(Feature feature, int distance) {}
