package io.github.hasard.edward.army;

/** When and where a unit that does not deploy comes on: at the start of a turn, counted from 1. */
public record Arrival(int turn, Entry entry) {}
