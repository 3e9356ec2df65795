package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Edward buys a region's garrison for the season, before it rolls for hostility. */
public record Garrisons(Region region)
        implements Effect<World>, EdwardChooses, Decide.Explained<World, CampaignMove.Garrison> {
    public static final Declaration<Garrisons> DECISION =
            Declaration.of("garrison", Garrisons.class).field("region", Garrisons::region, Forms.REGION);

    @Override
    public String prompt(World world) {
        return "Buy a garrison for " + region;
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(this);
    }

    @Override
    public Class<CampaignMove.Garrison> type() {
        return CampaignMove.Garrison.class;
    }

    @Override
    public Seq<CampaignMove.Garrison> moves(World world) {
        Figures.Money money = world.figures().money();
        return Array.of(0, money.smallGarrison(), money.largeGarrison())
                .filter(points -> points <= world.realm().treasury())
                .map(points -> new CampaignMove.Garrison(region, points));
    }

    @Override
    public Option<Move> read(World world, String text) {
        return Treasury.after("garrison " + Names.of(region), text)
                .map(points -> new CampaignMove.Garrison(region, points));
    }

    @Override
    public Option<Refusal> fault(World world, CampaignMove.Garrison move) {
        Figures.Money money = world.figures().money();
        return Option.when(
                move.region() == region,
                () -> Treasury.tooDear(world, move.points())
                        .getOrElse(new Refusal(
                                "garrison-size",
                                "A garrison is of 0, " + money.smallGarrison() + " or " + money.largeGarrison()
                                        + " points.")));
    }

    @Override
    public World decided(World world, CampaignMove.Garrison move, Flow<World> flow) {
        Province province = world.realm().province(region).withGarrison(move.points());
        flow.emit(new CampaignEvent.PolicySet(region, province.tax(), move.points()));
        return Treasury.spend(world.with(province), move.points());
    }

    @Override
    public String describe() {
        return "Edward may buy a small or a large garrison for " + region;
    }
}
