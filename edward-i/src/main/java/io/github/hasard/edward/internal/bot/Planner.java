package io.github.hasard.edward.internal.bot;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.ContestMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.rules.campaign.Neglect;
import io.github.hasard.edward.internal.rules.campaign.SendArmy;
import io.github.hasard.edward.internal.rules.campaign.Taxes;
import io.github.hasard.edward.internal.rules.campaign.WarChest;
import io.github.hasard.edward.internal.world.ContestFigures;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.game.Move;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * Both seats' strategy in the two-player campaign. It looks to the end of the season, through the intrigue, the risings,
 * the armies and the war chest, and takes the move that leaves Edward the best {@link Outlook}, or the worst.
 */
final class Planner {
    private final Outlook outlook;
    private final World world;
    private final Figures figures;
    private final ContestFigures rules;
    private final int seasonsLeft;
    private final Seq<Integer> sums;

    /** What a point of the base is worth, and a point left in the treasury. */
    private final double perBase;

    private final double perSaved;
    private final double perPair;

    /**
     * A region under a tax and a garrison, before it rolls.
     *
     * @param cost of a garrison that is yet to be bought
     * @param quiet its worth if it stays so
     */
    private record Prospect(boolean risen, Chances rises, int cost, int tax, double quiet, Allotment armies) {}

    private record Chances(double restrained, double alone, double incited) {
        double under(int direction) {
            return direction < 0 ? restrained : direction > 0 ? incited : alone;
        }
    }

    Planner(Outlook outlook, World world) {
        this.outlook = outlook;
        this.world = world;
        figures = world.figures();
        rules = figures.contest().get();
        seasonsLeft = Outlook.seasonsLeft(figures, world.realm().season());
        sums = WarChest.affordable(world);
        // Points are never quite worthless, so that of two plans that are otherwise equal the cheaper is taken.
        perBase = Math.max(0.001, outlook.weight(Outlook.Fact.BASE, seasonsLeft)) / 100;
        perSaved = perBase * figures.money().savingsPercent() / 100;
        perPair = outlook.weight(Outlook.Fact.PAIRS_OF_RISINGS, seasonsLeft);
    }

    Move tax(Region region) {
        Province province = world.realm().province(region);
        Seq<Province> policies = Array.of(Tax.values()).flatMap(tax -> garrisons(province.withTax(tax)));
        return new CampaignMove.SetTax(region, best(region, policies).tax());
    }

    Move garrison(Region region) {
        return new CampaignMove.Garrison(
                region, best(region, garrisons(world.realm().province(region))).garrison());
    }

    Move intrigue(Seq<Move> moves) {
        Seq<Prospect> prospects = world.realm().provinces().map(province -> prospect(province, 0));
        double[] ends = ends(prospects);
        return moves.minBy(move -> move instanceof ContestMove.Incite incite
                        ? expected(prospects, ends, incite.region().ordinal(), 1)
                        : move instanceof ContestMove.Restrain restrain
                                ? expected(prospects, ends, restrain.region().ordinal(), -1)
                                : expected(prospects, ends, 0, 0))
                .get();
    }

    Move army(Region region) {
        Seq<Province> risen = world.realm().provinces().filter(Province::hostile);
        int answered = risen.count(province -> province.region().compareTo(region) < 0);
        double lasting = risen.take(answered).map(this::chanceOfLasting).sum().doubleValue();
        List<Allotment> risings =
                risen.drop(answered).map(province -> against(world, province)).toList();
        return new CampaignMove.SendArmy(
                region, Allotment.first(risings, world.realm().treasury(), lasting, perPair));
    }

    /** Edward goes where he can change the most. */
    Move lead(Seq<CampaignMove.Lead> moves) {
        return moves.maxBy(move -> {
                    Province province = world.realm().province(move.region());
                    double lasts = chanceOfLasting(province);
                    return lasts * (1 - lasts) * (won(province) - notWon(province));
                })
                .get();
    }

    Move spend(Region region) {
        Province province = world.realm().province(region);
        int enemy = Hostility.enemyPoints(world, region);
        var stakes = stakes(province);
        return new ContestMove.Spend(
                region,
                sums.minBy(sum -> stakes.worth(province.army(), chance(province, province.army(), enemy + sum))
                                + spent(sum))
                        .get());
    }

    /**
     * The outlook at any moment of a season.
     *
     * @param inHand Edward's chance in the battle in hand, if there is one
     */
    double outlook(double inHand) {
        Realm realm = world.realm();
        if (world.battle().isEmpty() && SendArmy.invaded(world).isEmpty()) {
            return outlook.of(world, Outlook.seasonsLeft(figures, realm.season() - 1));
        }
        double sum = outlook.of(world, seasonsLeft) + perSaved * realm.treasury();
        for (Province province : realm.provinces()) {
            boolean fighting = world.battle().exists(battle -> battle.region() == province.region());
            if (fighting || province.army() > 0) {
                int army = fighting ? world.army(Side.EDWARD).points() : province.army();
                sum += stakes(province).worth(army, fighting ? inHand : 1 - chanceOfLasting(province))
                        - worth(province);
            }
        }
        return sum;
    }

    private Seq<Province> garrisons(Province province) {
        return Array.of(0, figures.money().smallGarrison(), figures.money().largeGarrison())
                .filter(points -> points <= world.realm().treasury())
                .map(province::withGarrison);
    }

    /** The regions that come later are taken to keep their taxes, and to have a garrison if they have risen. */
    private Province best(Region region, Seq<Province> policies) {
        int small = figures.money().smallGarrison();
        Seq<Prospect> others = world.realm()
                .provinces()
                .map(province -> province.hostile() && province.region().compareTo(region) > 0
                        ? prospect(province.withGarrison(small), small)
                        : prospect(province, 0));
        Seq<Double> worths = policies.map(
                policy -> againstIntrigue(others.update(region.ordinal(), prospect(policy, policy.garrison()))));
        return policies.get(worths.indexOf(worths.max().get()));
    }

    private double againstIntrigue(Seq<Prospect> prospects) {
        double[] ends = ends(prospects);
        double least = expected(prospects, ends, 0, 0);
        for (int i = 0; i < prospects.size(); i++) {
            if (!prospects.get(i).risen()) {
                least = Math.min(least, Math.min(expected(prospects, ends, i, 1), expected(prospects, ends, i, -1)));
            }
        }
        return least;
    }

    /** What the season is worth for each set of risings, in which a region is the bit of its ordinal. */
    private double[] ends(Seq<Prospect> prospects) {
        double[] ends = new double[1 << prospects.size()];
        for (int risings = 0; risings < ends.length; risings++) {
            int treasury = world.realm().treasury();
            double quiet = 0;
            boolean possible = true;
            List<Allotment> fronts = List.empty();
            for (int i = 0; i < prospects.size(); i++) {
                Prospect prospect = prospects.get(i);
                treasury -= prospect.cost();
                if ((risings >> i & 1) == 1) {
                    fronts = fronts.prepend(prospect.armies());
                    possible &= prospect.rises().incited() > 0;
                } else {
                    treasury += prospect.tax();
                    quiet += prospect.quiet();
                    possible &= !prospect.risen();
                }
            }
            ends[risings] = possible ? quiet + perSaved * treasury + Allotment.best(fronts, treasury, 0, perPair) : 0;
        }
        return ends;
    }

    private static double expected(Seq<Prospect> prospects, double[] ends, int intrigued, int direction) {
        double[] folded = ends.clone();
        for (int i = prospects.size() - 1; i >= 0; i--) {
            double rises = prospects.get(i).rises().under(i == intrigued ? direction : 0);
            for (int others = 0; others < 1 << i; others++) {
                folded[others] += rises * (folded[others + (1 << i)] - folded[others]);
            }
        }
        return folded[0];
    }

    private Prospect prospect(Province province, int cost) {
        World under = world.with(province);
        Region region = province.region();
        int needed = Hostility.needed(under, region);
        Chances rises = province.hostile()
                ? new Chances(1, 1, 1)
                : new Chances(reaches(needed + rules.intrigue()), reaches(needed), reaches(needed - rules.intrigue()));
        return new Prospect(
                province.hostile(),
                rises,
                cost,
                Taxes.due(under, region),
                worth(province),
                against(under, province.withHostile(true)));
    }

    private double reaches(int needed) {
        return figures.hostility()
                .dice()
                .distribution()
                .atLeast(needed, total -> total)
                .doubleValue();
    }

    /** Each army is weighed against the sum from the war chest that would hurt most. */
    private Allotment against(World under, Province risen) {
        int enemy = Hostility.enemyPoints(under, risen.region());
        var armies = new Allotment(figures.armies(), enemy);
        armies.weigh(
                0,
                risen.garrison() > 0
                        ? worth(risen)
                        : worth(Neglect.of(risen, rules))
                                - perBase * figures.money().unfoughtCost(),
                1);
        Stakes stakes = stakes(risen);
        for (int i = 1; i < armies.options(); i++) {
            int army = armies.size(i);
            double least = Double.POSITIVE_INFINITY;
            for (int sum : sums) {
                double chance = chance(risen, army, enemy + sum);
                double worth = stakes.worth(army, chance) + spent(sum) - perSaved * army;
                if (worth < least) {
                    least = worth;
                    armies.weigh(i, worth, 1 - chance);
                }
            }
        }
        return armies;
    }

    /** What a battle leaves a region worth, and what each point of the army then costs the base in casualties. */
    private record Stakes(double won, double wonPerPoint, double lost, double lostPerPoint) {
        double worth(int army, double chance) {
            return chance * (won - wonPerPoint * army) + (1 - chance) * (lost - lostPerPoint * army);
        }
    }

    private Stakes stakes(Province risen) {
        double perPercent = perBase * rules.losses().offBase() / 10_000;
        return new Stakes(
                won(risen),
                perPercent * rules.losses().ofWinner(),
                notWon(risen),
                perPercent * rules.losses().ofOthers());
    }

    private double won(Province risen) {
        return worth(risen.withHostile(false).withWins(risen.wins() + 1).withWinsInARow(risen.winsInARow() + 1));
    }

    private double notWon(Province risen) {
        return worth(risen) - perBase * figures.money().defeatCost();
    }

    private double worth(Province province) {
        return outlook.of(figures, province, seasonsLeft);
    }

    /** What Edward gains by the war chest's being emptier. */
    private double spent(int sum) {
        int next = world.opposition().warChest() + rules.warChest().income();
        return Math.max(0, -outlook.weight(Outlook.Fact.WAR_CHEST, seasonsLeft))
                * (Outlook.spendable(next, seasonsLeft) - Outlook.spendable(next - sum, seasonsLeft));
    }

    private double chance(Province province, int army, int enemy) {
        return outlook.chanceOfVictory(figures, province, army, enemy);
    }

    private double chanceOfLasting(Province risen) {
        return risen.army() == 0 ? 1 : 1 - chance(risen, risen.army(), Hostility.enemyPoints(world, risen.region()));
    }
}
