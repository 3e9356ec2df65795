package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Flow;

/** What an effect tells beside its own change. */
final class Notes {
    private Notes() {}

    /** Reports that an effect found nothing to act on. */
    static World noEffect(World world, BattleEvent.NoEffect why, Flow<World> flow) {
        flow.emit(why);
        return world;
    }

    /** Reports a lasting change, and keeps it for the briefing of any battle in hand. */
    static World consequence(World world, CampaignEvent consequence, Flow<World> flow) {
        flow.emit(consequence);
        return world.battle()
                .map(battle ->
                        world.with(battle.withConsequences(battle.consequences().append(consequence))))
                .getOrElse(world);
    }
}
