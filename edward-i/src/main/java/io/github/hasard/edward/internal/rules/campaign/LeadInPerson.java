package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Edward takes command of one of the season's armies. */
public record LeadInPerson() implements Effect<World>, EdwardChooses, Decide<World, CampaignMove.Lead> {
    public static final Declaration<LeadInPerson> DECISION = Declaration.of("lead", LeadInPerson.class);

    @Override
    public String prompt(World world) {
        return "Choose the army that Edward leads in person";
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(this);
    }

    @Override
    public Seq<CampaignMove.Lead> moves(World world) {
        return SendArmy.invaded(world).map(CampaignMove.Lead::new);
    }

    @Override
    public World decided(World world, CampaignMove.Lead move, Flow<World> flow) {
        flow.emit(new CampaignEvent.EdwardLeads(move.region()));
        return world.with(world.realm().withEdwardIn(Option.some(move.region())));
    }

    @Override
    public String describe() {
        return "Edward leads one of his armies in person";
    }
}
