package io.github.hasard.unpourtous.table;

/**
 * Something lying about that a fighter may pick up and throw.
 *
 * @param weapon the key of the weapon that it becomes, such as {@code stone} or {@code mug}
 * @param at where it lies
 */
public record Litter(String weapon, Point at) {}
