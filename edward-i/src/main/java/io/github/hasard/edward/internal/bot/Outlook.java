package io.github.hasard.edward.internal.bot;

import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * How Edward stands as a season of the two-player campaign opens: the log of his odds of winning it, as a weighted sum of
 * a few facts. The weights are a bot's guesses, which {@code ContestSoakTest} fits to self-play.
 */
final class Outlook {
    /** What is weighed. All but the first four are counted region by region. */
    enum Fact {
        ONE,
        /** In hundreds, beyond the opening base. */
        BASE,
        /** In hundreds, as far as there is time to spend it. */
        WAR_CHEST,
        PAIRS_OF_RISINGS,
        /** Beyond those that win the campaign. */
        VICTORIES,
        COMPLETE,
        SUBDUED,
        RISING,
        RISING_THAT_COUNTS,
        RISING_WITH_A_VICTORY_TO_LOSE
    }

    static final Outlook FITTED = new Outlook(
            Array.of(
                            Array.of(2.545, 1.207, 0.082),
                            Array.of(0.189, 0.041, 0.172),
                            Array.of(-0.381, -0.127, 0.008),
                            Array.of(-1.149, 0.081, 0.123),
                            Array.of(0.890, 3.199, -0.067),
                            Array.of(-0.788, 0.057, 0.014),
                            Array.of(0.679, -0.203, 0.028),
                            Array.of(1.280, -0.601, -0.115),
                            Array.of(0.762, -0.086, -0.107),
                            Array.of(-0.974, 1.216, 0.082))
                    .flatMap(row -> row),
            Array.of(9.392, -0.500, -0.908, -0.234, -0.169, 8.465));

    /** The weights are fitted to a campaign of this many seasons. */
    private static final int HORIZON = 10;

    /** When no season is left, only victories weigh. */
    private static final double LAST_VICTORY = 6;

    private final double[][] bySeasonsLeft = new double[HORIZON + 1][Fact.values().length];
    private final double[] battle;

    /**
     * @param facts for each fact, a weight for each of the {@link #terms}
     * @param battle a weight for each of the {@link #battleTerms}
     */
    Outlook(Seq<Double> facts, Seq<Double> battle) {
        this.battle = battle.toJavaStream().mapToDouble(weight -> weight).toArray();
        for (int left = 1; left <= HORIZON; left++) {
            double[] terms = terms(left);
            for (int i = 0; i < facts.size(); i++) {
                bySeasonsLeft[left][i / terms.length] += facts.get(i) * terms[i % terms.length];
            }
        }
        bySeasonsLeft[0][Fact.ONE.ordinal()] = LAST_VICTORY / 2;
        bySeasonsLeft[0][Fact.VICTORIES.ordinal()] = LAST_VICTORY;
    }

    /** The seasons that follow one. A longer campaign is shrunk to the length that the weights know. */
    static int seasonsLeft(Figures figures, int season) {
        int seasons = figures.victory().seasons();
        return seasons <= HORIZON ? seasons - season : ((seasons - season) * HORIZON + seasons - 1) / seasons;
    }

    /** The ways in which a weight may change with the seasons left. */
    static double[] terms(int seasonsLeft) {
        return new double[] {1, 1.0 / seasonsLeft, seasonsLeft};
    }

    /** Every fact, in order. */
    static double[] facts(World world, int seasonsLeft) {
        Figures figures = world.figures();
        double[] facts = new double[Fact.values().length];
        world.realm().provinces().forEach(province -> count(figures, province, facts));
        double risings = facts[Fact.RISING.ordinal()];
        facts[Fact.ONE.ordinal()] = 1;
        facts[Fact.BASE.ordinal()] = (world.realm().base() - figures.money().openingBase()) / 100.0;
        facts[Fact.WAR_CHEST.ordinal()] = spendable(world.opposition().warChest(), seasonsLeft);
        facts[Fact.PAIRS_OF_RISINGS.ordinal()] = risings * (risings - 1) / 2;
        facts[Fact.VICTORIES.ordinal()] -= figures.victory().victoryOn();
        return facts;
    }

    /** A war chest in hundreds, each worth less than the last when few seasons are left to spend it in. */
    static double spendable(int warChest, int seasonsLeft) {
        return seasonsLeft == 0 ? 0 : warChest / (100.0 + warChest * 0.5 / seasonsLeft);
    }

    /** What decides a battle before its muster: the log of the ratio of the armies, the region, and the garrison's share. */
    static double[] battleTerms(Figures figures, Province province, int army, int enemy) {
        int fed =
                army * Math.max(10, 100 - figures.contest().get().largeArmies().percentLost(army));
        double[] terms = new double[2 + Region.values().length];
        terms[0] = StrictMath.log(fed / 100.0 / enemy);
        terms[1 + province.region().ordinal()] = 1;
        terms[terms.length - 1] = (double) province.garrison() / army;
        return terms;
    }

    double weight(Fact fact, int seasonsLeft) {
        return weights(seasonsLeft)[fact.ordinal()];
    }

    double of(World world, int seasonsLeft) {
        return dot(facts(world, seasonsLeft), weights(seasonsLeft));
    }

    /** One region's part of the sum. */
    double of(Figures figures, Province province, int seasonsLeft) {
        double[] weights = weights(seasonsLeft);
        double[] facts = new double[weights.length];
        count(figures, province, facts);
        return dot(facts, weights);
    }

    /** Roughly how often an army of Edward's wins in a province. */
    double chanceOfVictory(Figures figures, Province province, int army, int enemy) {
        return Evaluation.logistic(dot(battleTerms(figures, province, army, enemy), battle));
    }

    private double[] weights(int seasonsLeft) {
        return bySeasonsLeft[Math.max(0, Math.min(HORIZON, seasonsLeft))];
    }

    private static void count(Figures figures, Province province, double[] facts) {
        int victories = figures.victory().wins(province);
        boolean complete = victories == figures.victory().winsPerRegion();
        facts[Fact.VICTORIES.ordinal()] += victories;
        facts[Fact.COMPLETE.ordinal()] += complete ? 1 : 0;
        if (province.hostile()) {
            facts[Fact.RISING.ordinal()]++;
            facts[Fact.RISING_THAT_COUNTS.ordinal()] += complete ? 0 : 1;
            facts[Fact.RISING_WITH_A_VICTORY_TO_LOSE.ordinal()] += province.wins() > 0 ? 1 : 0;
        } else if (province.isSubdued()) {
            facts[Fact.SUBDUED.ordinal()]++;
        }
    }

    private static double dot(double[] facts, double[] weights) {
        double sum = 0;
        for (int i = 0; i < facts.length; i++) {
            sum += facts[i] * weights[i];
        }
        return sum;
    }
}
