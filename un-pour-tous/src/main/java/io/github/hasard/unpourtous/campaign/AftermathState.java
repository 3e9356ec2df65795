package io.github.hasard.unpourtous.campaign;

import io.github.hasard.unpourtous.warband.Roster;

/**
 * One warband's steps after a game, at one moment: immutable, equal by value, and with no secret. Only the library
 * implements it.
 */
public interface AftermathState {
    /** The roster as it now stands; at the end, the one to take into the next game. */
    Roster roster();
}
