package io.github.hasard.joan.chronicle;

import io.github.hasard.effect.Position;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.campaign.CampaignState;
import io.github.hasard.joan.play.FullBattle;
import io.github.hasard.joan.world.World;
import io.vavr.control.Option;

/** A campaign with all its secrets, which are those of the battle in progress. */
record FullCampaign(Position<Chronicle> position) implements CampaignState, Annals {

    static Position<Chronicle> of(CampaignState campaign) {
        return ((FullCampaign) campaign).position();
    }

    @Override
    public Chronicle chronicle() {
        return position.world();
    }

    @Override
    public Option<World> table() {
        return chronicle().battle().map(Position::world);
    }

    @Override
    public Option<BattleState> battle() {
        return chronicle().battle().map(FullBattle::new);
    }

    @Override
    public String toString() {
        return chronicle().toString();
    }
}
