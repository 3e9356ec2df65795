package io.github.hasard.edward.internal.rules.sequence;

import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.internal.rules.campaign.BattleResult;
import io.github.hasard.edward.internal.rules.campaign.Garrisons;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.rules.campaign.Intrigue;
import io.github.hasard.edward.internal.rules.campaign.LeadInPerson;
import io.github.hasard.edward.internal.rules.campaign.Reckoning;
import io.github.hasard.edward.internal.rules.campaign.Revenues;
import io.github.hasard.edward.internal.rules.campaign.SendArmy;
import io.github.hasard.edward.internal.rules.campaign.Taxes;
import io.github.hasard.edward.internal.rules.campaign.WarChest;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;

/**
 * One season of the campaign, in the printed order.
 *
 * @param settlement how each battle is settled, once its event is applied; it must end in a {@link BattleResult}
 */
public record Season(Step<World> settlement) implements Step<World> {
    @Override
    public World run(World world, Flow<World> flow) {
        int season = world.realm().season() + 1;
        boolean contest = world.figures().isContest();
        flow.then(new Revenues());
        if (contest) {
            flow.then(new WarChest.Fill());
        }
        world.houseRules().raise(new Moments.NewSeason(season), flow);
        for (Region region : Region.values()) {
            flow.then(new Taxes(region));
            flow.then(new Garrisons(region));
        }
        if (contest) {
            flow.then(new Intrigue());
        }
        for (Region region : Region.values()) {
            flow.then(new Hostility(region));
        }
        for (Region region : Region.values()) {
            flow.then(new SendArmy(region));
        }
        flow.then(new LeadInPerson());
        if (contest) {
            for (Region region : Region.values()) {
                flow.then(new WarChest(region));
            }
        }
        flow.then(new NextBattle(settlement));
        world.houseRules().raise(new Moments.SeasonOver(season), flow);
        flow.then(new Reckoning(this));
        return world;
    }
}
