package io.github.hasard.joan.chronicle;

import io.github.hasard.effect.Position;
import io.github.hasard.joan.battle.Battle;
import io.github.hasard.joan.campaign.Campaign;
import io.github.hasard.joan.play.BattleState;
import io.github.hasard.joan.world.World;
import io.vavr.control.Option;

/** A campaign with all its secrets, which are those of the battle in progress. */
record CampaignState(Position<Chronicle> position) implements Campaign, Annals {

    static Position<Chronicle> of(Campaign campaign) {
        return ((CampaignState) campaign).position();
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
    public Option<Battle> battle() {
        return chronicle().battle().map(BattleState::new);
    }

    @Override
    public String toString() {
        return chronicle().toString();
    }
}
