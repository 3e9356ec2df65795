package io.github.hasard.joan.battle;

/** A part of the game. Each round is a Council, a turn for each player, and a Camp. */
public enum Phase {
    SET_UP,
    COUNCIL,
    TURNS,
    CAMP
}
