package io.github.hasard.unpourtous.skirmish;

import io.vavr.control.Option;

/**
 * A skirmish or a duel at one moment, secrets included: immutable, and equal by value. Only the library implements it.
 */
public interface SkirmishState {
    /** All that is public. */
    Battlefield field();

    /** How a fighter in the present fight has split his dice, if he has and they are not yet revealed. */
    Option<Fencing.Split> split(FighterId fighter);
}
