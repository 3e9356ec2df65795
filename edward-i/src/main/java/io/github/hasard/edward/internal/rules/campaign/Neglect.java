package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.ContestEvent;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.internal.world.ContestFigures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Flow;

/** What it costs Edward to leave a rising unfought. */
public final class Neglect {
    private Neglect() {}

    /** Whether a garrison spares him all of it, as it does in the two-player campaign. */
    public static boolean isPrevented(World world, Region region) {
        return world.figures().isContest() && world.realm().province(region).garrison() > 0;
    }

    /** A province of the two-player campaign after a season's neglect. */
    public static Province of(Province province, ContestFigures figures) {
        return province.withWinsInARow(0).withWins(Math.max(0, province.wins() - figures.victoriesErased()));
    }

    static World suffer(World world, Region region, Flow<World> flow) {
        if (isPrevented(world, region)) {
            flow.emit(new ContestEvent.RisingContained(region));
            return world;
        }
        boolean replaced = world.houseRules().hooks().raise(world, new Moments.RisingUnanswered(region), flow);
        int cost = replaced ? 0 : world.figures().money().unfoughtCost();
        flow.emit(new CampaignEvent.LeftUnfought(region, cost));
        World poorer = Treasury.cutBase(world, cost);
        if (!world.figures().isContest()) {
            return poorer;
        }
        Province neglected =
                of(world.realm().province(region), world.figures().contest().get());
        World after = poorer.with(neglected);
        if (neglected.wins() < world.realm().province(region).wins()) {
            flow.emit(new ContestEvent.VictoryErased(
                    region, world.figures().victory().wins(neglected), after.victories()));
        }
        return after;
    }
}
