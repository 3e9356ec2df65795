package io.github.hasard.edward.internal.bot;

import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.game.Move;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * Edward's strategy in {@code edward-i}, where a rising costs him little and is his only chance of a victory: full taxes,
 * no garrisons, and the treasury divided to win the most battles that count.
 */
final class Conquest {
    /** The victories that a point saved may bring in each season to come. */
    private static final double THRIFT = 0.000_03;

    private Conquest() {}

    static Move army(World world, Region region) {
        List<Allotment> risings = List.empty();
        for (int i = Region.values().length - 1; i >= region.ordinal(); i--) {
            Province province = world.realm().provinces().get(i);
            if (province.hostile()) {
                risings = risings.prepend(against(world, province));
            }
        }
        return new CampaignMove.SendArmy(
                region, Allotment.first(risings, world.realm().treasury(), 0, 0));
    }

    /** Edward goes where a victory counts and is most in doubt. */
    static Move lead(World world, Seq<CampaignMove.Lead> moves) {
        return moves.minBy(move -> world.realm().province(move.region()).army()
                        - Hostility.enemyPoints(world, move.region())
                        + (isWanted(world, move.region()) ? 0 : 10_000))
                .get();
    }

    /** Whether a victory there would still count. */
    private static boolean isWanted(World world, Region region) {
        Figures.Victory victory = world.figures().victory();
        return victory.wins(world.realm().province(region)) < victory.winsPerRegion();
    }

    private static Allotment against(World world, Province province) {
        Figures figures = world.figures();
        int enemy = Hostility.enemyPoints(world, province.region());
        double price = THRIFT * (1 + figures.victory().seasons() - world.realm().season());
        boolean wanted = isWanted(world, province.region());
        var armies = new Allotment(figures.armies(), enemy);
        for (int i = 1; i < armies.options(); i++) {
            armies.weigh(
                    i, (wanted ? Evaluation.chance(figures, armies.size(i), enemy) : 0) - price * armies.size(i), 0);
        }
        return armies;
    }
}
