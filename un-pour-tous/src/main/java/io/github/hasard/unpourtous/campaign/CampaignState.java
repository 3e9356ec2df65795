package io.github.hasard.unpourtous.campaign;

import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.control.Option;

/**
 * A campaign at one moment: in a skirmish, in one warband's steps after it, or over. It is immutable and equal by
 * value. Only the library implements it.
 */
public interface CampaignState {
    /** The game being played or just finished, from 1. */
    int game();

    /** A side's roster as it now stands; during a skirmish, as it stood at its start. */
    Roster roster(Side side);

    /** How many games a side has won. */
    int victories(Side side);

    /** The skirmish, while one is being played. */
    Option<SkirmishState> skirmish();
}
