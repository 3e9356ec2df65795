package io.github.hasard.edward.internal.rules.muster;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.world.HalfDone;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.vavr.control.Option;

/**
 * Two armies on their way to a battle. Edward's rolls for attrition and leaders, and then the opponent's; then both buy
 * their troops.
 *
 * @param english Edward's army once it has its leaders, so it also tells whose turn it is
 */
public record March(Region region, int edwardsPoints, int opponentsPoints, Option<Army> english) {

    /** All that leads from two sums of points to a battle in hand, with both orders of battle. */
    public static Effect<World> of(Region region, int edwardsPoints, int opponentsPoints) {
        return new Attrition(new March(region, edwardsPoints, opponentsPoints, Option.none()));
    }

    Side side() {
        return english.isEmpty() ? Side.EDWARD : Side.OPPONENT;
    }

    int points() {
        return english.isEmpty() ? edwardsPoints : opponentsPoints;
    }

    HalfDone underway(int points) {
        return HalfDone.of(Underway.Stage.MARCH, region)
                .withSide(Option.some(side()))
                .withPointsLeft(points);
    }

    String adjective() {
        return english.isEmpty() ? "English" : region.enemy();
    }

    /** What follows once the army whose turn it is has all its leaders. */
    Effect<World> after(Army led) {
        return english.isEmpty()
                ? new Attrition(new March(region, edwardsPoints, opponentsPoints, Option.some(led)))
                : new CompulsoryTroops(Battle.of(region, english.get(), led));
    }
}
