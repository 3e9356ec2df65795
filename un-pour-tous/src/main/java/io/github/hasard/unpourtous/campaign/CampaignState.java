package io.github.hasard.unpourtous.campaign;

import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A campaign at one moment: in a skirmish, in one warband's steps after it, or over. It is immutable and equal by value. */
public final class CampaignState {
    final Standing standing;
    final Option<SkirmishState> skirmish;
    final Option<AftermathState> aftermath;

    CampaignState(Standing standing, Option<SkirmishState> skirmish, Option<AftermathState> aftermath) {
        this.standing = standing;
        this.skirmish = skirmish;
        this.aftermath = aftermath;
    }

    /** The game being played or just finished, from 1. */
    public int game() {
        return standing.game();
    }

    /** A side's roster as it now stands; during a skirmish, as it stood at its start. */
    public Roster roster(Side side) {
        return standing.rosters().get(side.ordinal());
    }

    /** How many games a side has won. */
    public int victories(Side side) {
        return standing.victories().get(side.ordinal());
    }

    /** The skirmish, while one is being played. */
    public Option<SkirmishState> skirmish() {
        return skirmish;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CampaignState that
                && skirmish.equals(that.skirmish)
                && aftermath.equals(that.aftermath)
                && standing.equals(that.standing);
    }

    @Override
    public int hashCode() {
        return Objects.hash(standing.game(), standing.victories(), skirmish, aftermath);
    }

    @Override
    public String toString() {
        return "CampaignState(game " + game() + ")";
    }
}
