package io.github.hasard.unpourtous.series;

import io.github.hasard.unpourtous.campaign.CampaignState;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A campaign with all its secrets, which are those of the skirmish in progress. */
record FullCampaign(Series series, Standing standing, Option<SkirmishState> skirmish, Option<FullAftermath> aftermath)
        implements CampaignState {
    @Override
    public int game() {
        return standing.game();
    }

    @Override
    public Roster roster(Side side) {
        return standing.rosters().get(side.ordinal());
    }

    @Override
    public int victories(Side side) {
        return standing.victories().get(side.ordinal());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FullCampaign that
                && skirmish.equals(that.skirmish)
                && aftermath.equals(that.aftermath)
                && standing.equals(that.standing)
                && series.equals(that.series);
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
