package io.github.hasard.joan.battle;

/** A Legend card: its name in moves, its price in Legend tokens, and what it does in words. */
public record LegendCard(String name, int cost, String text) {}
