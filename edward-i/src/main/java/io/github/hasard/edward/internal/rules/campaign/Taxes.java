package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Edward sets a region's tax, before it rolls for hostility. One that is still in arms keeps its rate. */
public record Taxes(Region region) implements Effect<World>, EdwardChooses, Decide<World, CampaignMove.SetTax> {
    public static final Declaration<Taxes> DECISION =
            Declaration.of("tax", Taxes.class).field("region", Taxes::region, Forms.REGION);

    /** What a region pays at the rate that it has now, or keeps if it rises. */
    public static int due(World world, Region region) {
        int full = world.figures().money().fullTax().get(region).get();
        int printed = world.realm().province(region).tax() == Tax.FULL ? full : full / 2;
        return Math.max(0, printed + world.added(new Moments.TaxDue(region)));
    }

    @Override
    public String prompt(World world) {
        return "Set the tax in " + region;
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(this);
    }

    @Override
    public Seq<CampaignMove.SetTax> moves(World world) {
        if (world.realm().province(region).hostile()) {
            return Array.empty();
        }
        return Array.of(new CampaignMove.SetTax(region, Tax.FULL), new CampaignMove.SetTax(region, Tax.HALF));
    }

    @Override
    public World decided(World world, CampaignMove.SetTax move, Flow<World> flow) {
        return world.with(world.realm().province(region).withTax(move.tax()));
    }

    @Override
    public String describe() {
        return "Edward taxes " + region + " at the full or the half rate";
    }
}
