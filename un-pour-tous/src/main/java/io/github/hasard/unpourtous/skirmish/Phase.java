package io.github.hasard.unpourtous.skirmish;

/** The parts of a game, in order. All but the first come round every turn. */
public enum Phase {
    /** The sides take their places. */
    DEPLOYMENT,
    /** Rout tests are taken, the unconscious may come round, and the sides roll for the Drop. */
    THE_DROP,
    /** Duels are called, then heroic moves are made, then each side moves. */
    MOVEMENT,
    /** Heroic shots are taken, then each side shoots. */
    SHOOTING,
    /** Heroes buy dice, then every fight is fought. */
    FIGHTING
}
