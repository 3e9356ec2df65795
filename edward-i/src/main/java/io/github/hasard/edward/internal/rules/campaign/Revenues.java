package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A season opens: savings go to the base, the base fills the treasury, and garrisons lapse. So do risings, except in the two-player campaign. */
public record Revenues() implements Effect<World> {
    @Override
    public World run(World world, Flow<World> flow) {
        boolean lasting = world.figures().isContest();
        Realm last = world.realm();
        int savings = (int) ((long) last.treasury() * world.figures().money().savingsPercent() / 100);
        int base = (int) Math.min(Integer.MAX_VALUE / 2, (long) last.base() + savings);
        int paid = Math.min(base, last.debt());
        if (last.season() > 0) {
            Seq<Region> garrisoned =
                    last.provinces().filter(province -> province.garrison() > 0).map(Province::region);
            flow.emit(new CampaignEvent.SeasonEnded(last.season(), last.treasury(), savings, garrisoned));
        }
        flow.emit(new CampaignEvent.SeasonBegan(last.season() + 1, base, savings, paid));
        return world.with(last.withSeason(last.season() + 1)
                .withBase(base)
                .withTreasury(base - paid)
                .withDebt(last.debt() - paid)
                .withEdwardIn(Option.none())
                .withProvinces(last.provinces()
                        .map(province -> province.withGarrison(0).withHostile(lasting && province.hostile()))));
    }

    @Override
    public String describe() {
        return "a share of the points left unspent joins the base, and the base, less any debt, fills the treasury";
    }
}
