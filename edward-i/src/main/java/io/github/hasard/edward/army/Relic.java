package io.github.hasard.edward.army;

/**
 * A banner, a cross or a legate.
 *
 * @param withPriest whether a priest carries it; if not, it goes with the commander-in-chief
 */
public record Relic(String name, boolean withPriest) {}
