package io.github.hasard.edward.internal.rules.sequence;

import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.rules.campaign.EdwardChooses;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.rules.campaign.SendArmy;
import io.github.hasard.edward.internal.rules.muster.March;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.vavr.collection.Seq;

/** Edward orders the season's battles, which matters because cards leave the deck. */
public record NextBattle(Step<World> settlement) implements EdwardChooses, Decide<World, CampaignMove.Fight> {
    public static final Declaration<NextBattle> DECISION = Declaration.of("fight", NextBattle.class);

    @Override
    public String prompt(World world) {
        return "Choose the next battle";
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(this);
    }

    @Override
    public Seq<CampaignMove.Fight> moves(World world) {
        return SendArmy.invaded(world).map(CampaignMove.Fight::new);
    }

    @Override
    public World decided(World world, CampaignMove.Fight move, Flow<World> flow) {
        Region region = move.region();
        flow.then(March.of(region, world.realm().province(region).army(), Hostility.enemyPoints(world, region)));
        flow.then(new EventPhase());
        flow.then(settlement);
        flow.then(this);
        return world;
    }
}
