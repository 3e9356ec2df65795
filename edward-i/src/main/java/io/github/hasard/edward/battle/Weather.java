package io.github.hasard.edward.battle;

/** The weather. What it does on the table is for the players' own battle rules to say. */
public enum Weather {
    FAIR,
    MUD,
    STORM
}
