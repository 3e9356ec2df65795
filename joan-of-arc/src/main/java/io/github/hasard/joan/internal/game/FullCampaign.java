package io.github.hasard.joan.internal.game;

import io.github.hasard.effect.Position;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.campaign.CampaignState;
import io.github.hasard.joan.internal.show.CampaignFacts;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.github.hasard.joan.internal.world.World;
import io.vavr.control.Option;

/** A campaign with all its secrets, which are those of the battle in progress. */
public record FullCampaign(Position<CampaignWorld> position) implements CampaignState, CampaignFacts {

    public static Position<CampaignWorld> of(CampaignState campaign) {
        return ((FullCampaign) campaign).position();
    }

    @Override
    public CampaignWorld campaign() {
        return position.world();
    }

    @Override
    public Option<World> table() {
        return campaign().battle().map(Position::world);
    }

    @Override
    public Option<BattleState> battle() {
        return campaign().battle().map(FullBattle::new);
    }

    @Override
    public String toString() {
        return campaign().toString();
    }
}
