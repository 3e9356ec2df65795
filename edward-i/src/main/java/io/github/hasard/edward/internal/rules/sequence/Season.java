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
import java.util.function.Function;

/**
 * One season of the campaign, in the printed order.
 *
 * @param settlement how each battle is settled, once its event is applied; it must end in a {@link BattleResult}
 */
public record Season(Step<World> settlement) implements Step<World> {
    /** The points at which a season can be taken up, in order. The last two are within a battle. */
    public enum Phase {
        TAXES,
        HOSTILITY,
        ARMIES,
        BATTLES,
        EVENT,
        RESULT
    }

    @Override
    public World run(World world, Flow<World> flow) {
        int season = world.realm().season() + 1;
        flow.then(new Revenues());
        if (world.figures().isContest()) {
            flow.then(new WarChest.Fill());
        }
        world.houseRules().raise(new Moments.SeasonBegins(season), flow);
        queue(Phase.TAXES, season, world, flow);
        return world;
    }

    /** The rest of the realm's present season, and all that follows. */
    public Step<World> from(Phase phase) {
        record Resumed(Season rest, Phase phase) implements Step<World> {
            @Override
            public World run(World world, Flow<World> flow) {
                rest.queue(phase, world.realm().season(), world, flow);
                return world;
            }
        }
        return new Resumed(this, phase);
    }

    private void queue(Phase from, int season, World world, Flow<World> flow) {
        boolean contest = world.figures().isContest();
        if (from == Phase.TAXES) {
            for (Region region : Region.values()) {
                flow.then(new Taxes(region));
                flow.then(new Garrisons(region));
            }
        }
        if (from.compareTo(Phase.HOSTILITY) <= 0) {
            if (contest) {
                flow.then(new Intrigue());
            }
            forEachRegion(Hostility::new, flow);
        }
        if (from.compareTo(Phase.ARMIES) <= 0) {
            forEachRegion(SendArmy::new, flow);
        }
        if (from.compareTo(Phase.BATTLES) <= 0) {
            if (from != Phase.BATTLES || world.realm().edwardIn().isEmpty()) {
                flow.then(new LeadInPerson());
            }
            if (contest) {
                forEachRegion(WarChest::new, flow);
            }
        } else {
            if (from == Phase.EVENT) {
                flow.then(new EventPhase());
            }
            flow.then(settlement);
        }
        flow.then(new NextBattle(settlement));
        world.houseRules().raise(new Moments.SeasonEnds(season), flow);
        flow.then(new Reckoning(this));
    }

    private static void forEachRegion(Function<Region, Step<World>> step, Flow<World> flow) {
        for (Region region : Region.values()) {
            flow.then(step.apply(region));
        }
    }
}
