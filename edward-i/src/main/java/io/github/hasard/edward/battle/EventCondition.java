package io.github.hasard.edward.battle;

import io.github.hasard.data.Json;

/**
 * One of the things that the event card does.
 *
 * @param number from 1, as a move to cancel it gives it
 * @param text a clause for people
 * @param effect the same for programs: its entry under {@code cards} in the game's data
 */
public record EventCondition(int number, Status status, String text, Json effect) {

    /** Whether a condition applies to this battle. */
    public enum Status {
        /** It has been applied, or will be. */
        STANDS,
        /** Edward struck it out. */
        CANCELLED,
        /** It needs a remarriage, and this Ace is Edward's first. */
        LEFT_OUT
    }
}
