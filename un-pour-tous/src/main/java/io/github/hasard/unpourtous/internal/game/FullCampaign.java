package io.github.hasard.unpourtous.internal.game;

import io.github.hasard.effect.Position;
import io.github.hasard.unpourtous.campaign.CampaignState;
import io.github.hasard.unpourtous.internal.world.CampaignWorld;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.control.Option;

/** A campaign with all its secrets, which are those of the skirmish in progress. */
record FullCampaign(Position<CampaignWorld> position) implements CampaignState {
    @Override
    public int game() {
        return position.world().game();
    }

    @Override
    public Roster roster(Side side) {
        return position.world().roster(side);
    }

    @Override
    public int victories(Side side) {
        return position.world().victories(side);
    }

    @Override
    public Option<SkirmishState> skirmish() {
        return position.world().skirmish().map(FullSkirmish::new);
    }

    @Override
    public String toString() {
        return "CampaignState(game " + game() + ")";
    }
}
