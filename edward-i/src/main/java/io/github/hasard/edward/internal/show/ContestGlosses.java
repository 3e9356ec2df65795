package io.github.hasard.edward.internal.show;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.ContestMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.rules.campaign.Intrigue;
import io.github.hasard.edward.internal.rules.campaign.Neglect;
import io.github.hasard.edward.internal.rules.campaign.Taxes;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.ContestFigures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.vavr.control.Option;

/** A few words on each move that the two-player campaign adds, or gives another meaning. */
final class ContestGlosses {
    private static final ByClass<World, String> GLOSSES = ByClass.<World, String>none()
            .on(CampaignMove.SetTax.class, ContestGlosses::tax)
            .on(CampaignMove.Garrison.class, ContestGlosses::garrison)
            .on(CampaignMove.SendArmy.class, ContestGlosses::army)
            .on(ContestMove.Incite.class, (world, move) -> intrigue(world, move.region(), 1))
            .on(ContestMove.Restrain.class, (world, move) -> intrigue(world, move.region(), -1))
            .on(ContestMove.Wait.class, (world, move) -> "leave every roll as it is")
            .on(ContestMove.Spend.class, ContestGlosses::spend)
            .on(ContestMove.Sally.class, ContestGlosses::sally);

    private ContestGlosses() {}

    static Option<String> of(World world, Move move) {
        return world.figures().isContest() ? GLOSSES.apply(world, move) : Option.none();
    }

    private static String garrison(World world, CampaignMove.Garrison move) {
        Province province = world.realm().province(move.region()).withGarrison(move.points());
        World after = world.with(province);
        return (province.hostile()
                        ? ""
                        : "chance of rising " + Hostility.chanceOfRising(after, move.region()) + " before intrigue; ")
                + "enemy of " + Hostility.enemyPoints(after, move.region())
                + (move.points() > 0 ? "; safe from neglect" : "");
    }

    private static String tax(World world, CampaignMove.SetTax move) {
        World taxed = world.with(world.realm().province(move.region()).withTax(move.tax()));
        return "pays " + Taxes.due(taxed, move.region()) + " if quiet; chance of rising "
                + Hostility.chanceOfRising(taxed, move.region()) + " before garrison and intrigue";
    }

    private static String army(World world, CampaignMove.SendArmy move) {
        ContestFigures rules = world.figures().contest().get();
        Province province = world.realm().province(move.region());
        if (move.points() > 0) {
            int percent = rules.largeArmies().percentLost(move.points());
            return "leaves " + (world.realm().treasury() - move.points())
                    + (percent > 0 ? "; " + percent + "% more attrition" : "");
        } else if (Neglect.isPrevented(world, move.region())) {
            return "the garrison holds the region, at no cost";
        }
        return "the base falls by " + world.figures().money().unfoughtCost()
                + (Neglect.of(province, rules).wins() < province.wins() ? ", and a victory there is undone" : "");
    }

    private static String intrigue(World world, Region region, int direction) {
        return "its chance of rising goes from " + Hostility.chanceOfRising(world, region) + " to "
                + Hostility.chanceOfRising(Intrigue.shifted(world, region, direction), region);
    }

    private static String spend(World world, ContestMove.Spend move) {
        return "fields " + (Hostility.enemyPoints(world, move.region()) + move.points())
                + " before attrition, and keeps " + (world.opposition().warChest() - move.points());
    }

    private static String sally(World world, ContestMove.Sally move) {
        return world.battle()
                .flatMap(battle -> world.figures()
                        .list(Side.EDWARD, battle.region())
                        .lines()
                        .map(ArmyList.Line::troops)
                        .find(troops -> troops.name().equals(move.troops())))
                .map(troops -> troops.profile() + "; " + move.stands() * troops.points() + " points")
                .getOrElse("");
    }
}
