package io.github.hasard.edward.internal.bot;

import io.github.hasard.dice.Dice;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.internal.bot.field.Prospects;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.rules.combat.FoughtResult;
import io.github.hasard.edward.internal.rules.combat.Strength;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;

/** A rough estimate of how Edward stands, from 0 to 1. Its constants are a bot's guesses, not rules. */
public final class Evaluation {
    /** Victories that a sound campaign adds each season, for each one still to be had. */
    private static final double PACE = 0.11;

    /** How far luck moves an opposed roll, as a share of the dice's range. */
    private static final double SPREAD = 0.22;

    /** What a garrison that has yet to march is worth, for each of its points. */
    private static final double LATE_GARRISON = 0.7;

    private Evaluation() {}

    public static double of(World world) {
        return FoughtResult.field(world)
                .map(field -> of(world, Prospects.of(field.world())))
                .getOrElse(() -> byStrength(world));
    }

    /** With any battle in hand judged as the quick result would judge it. */
    static double byStrength(World world) {
        return of(
                world,
                world.battle().map(battle -> chanceInBattle(world, battle)).getOrElse(0.0));
    }

    private static double of(World world, double inHand) {
        Figures.Victory victory = world.figures().victory();
        Realm realm = world.realm();
        if (realm.season() == 0) {
            return inHand;
        }
        if (world.figures().isContest()) {
            return logistic(new Planner(Outlook.FITTED, world).outlook(inHand));
        }
        double wins = victory.wins(realm);
        for (Province province : realm.provinces()) {
            boolean fighting = world.battle().exists(battle -> battle.region() == province.region());
            if (victory.wins(province) < victory.winsPerRegion() && (fighting || province.army() > 0)) {
                wins += fighting
                        ? inHand
                        : chance(world.figures(), province.army(), Hostility.enemyPoints(world, province.region()));
            }
        }
        int seasonsLeft = Math.max(0, victory.seasons() - realm.season());
        double means = (realm.base() - realm.debt() + realm.treasury() / 10.0)
                / Math.max(1, world.figures().money().openingBase());
        double toCome = (victory.triumphOn() - wins) * (1 - StrictMath.exp(-PACE * Math.min(1.5, means) * seasonsLeft));
        return logistic((wins + toCome - victory.victoryOn() + 0.5) / (0.3 + 0.06 * seasonsLeft));
    }

    /** Roughly how often Edward wins a quick battle at these strengths. */
    static double chance(Figures figures, double edward, double opponent) {
        double edge = 100
                * (edward - opponent)
                / Math.max(1, Math.min(edward, opponent))
                / figures.quickBattle().percentPerPip();
        Dice dice = figures.quickBattle().dice();
        return logistic(
                (edge - figures.quickBattle().margin() + 0.5) / (SPREAD * Math.max(1, dice.max() - dice.min())));
    }

    /** An army still being mustered is judged by its points. */
    private static double chanceInBattle(World world, Battle battle) {

        double garrison =
                world.figures().isContest() ? LATE_GARRISON * world.province().garrison() : 0;
        return battle.card().isEmpty()
                ? chance(
                        world.figures(),
                        battle.edward().points() + garrison,
                        battle.opponent().points())
                : chance(
                        world.figures(), Strength.of(world, Side.EDWARD) + garrison, Strength.of(world, Side.OPPONENT));
    }

    static double logistic(double x) {
        return 1 / (1 + StrictMath.exp(-x));
    }
}
