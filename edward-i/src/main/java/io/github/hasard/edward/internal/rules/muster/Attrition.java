package io.github.hasard.edward.internal.rules.muster;

import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Throw;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.ContestEvent;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.house.Adjusted;
import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.internal.world.HouseRules;
import io.github.hasard.edward.internal.world.Progress;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Draw;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolled;
import io.github.hasard.game.Event;
import io.vavr.control.Option;

/** An army loses a share of its points on the march. */
record Attrition(March march) implements Draw<World, Integer>, Progress {
    private static final int MOST_PERCENT = 90;

    @Override
    public World run(World world, Flow<World> flow) {
        HouseRules.report(Adjusted.Figure.ATTRITION, march.region(), Option.some(march.side()), added(world), flow);
        if (straggling(world) > 0) {
            flow.emit(new ContestEvent.ArmyStraggled(march.region(), straggling(world)));
        }
        return Draw.super.run(world, flow);
    }

    @Override
    public Underway underway(World world) {
        return march.underway(march.points());
    }

    @Override
    public String what(World world) {
        return "Attrition of the " + march.adjective() + " army";
    }

    @Override
    public Dice roll(World world) {
        return world.figures().attrition().dice();
    }

    @Override
    public Event report(World world, Throw<Integer> thrown) {
        return new CampaignEvent.AttritionRolled(
                march.side(),
                march.region(),
                Rolled.of(what(world), roll(world), thrown),
                abroad(world),
                march.points(),
                left(world, thrown.result()));
    }

    @Override
    public Effect<World> after(World world, Integer total) {
        return LeaderQuality.first(world, march, left(world, total));
    }

    @Override
    public String describe() {
        return "the " + march.adjective() + " army rolls for attrition, and loses a share of its points";
    }

    private int abroad(World world) {
        return march.side() == Side.EDWARD && march.region() != Region.ENGLAND
                ? world.figures().attrition().edwardAbroad()
                : 0;
    }

    /** What the two-player campaign adds to the percentage that a large army of Edward's loses. */
    private int straggling(World world) {
        return march.side() == Side.EDWARD && world.figures().isContest()
                ? world.figures().contest().get().largeArmies().percentLost(march.points())
                : 0;
    }

    private int added(World world) {
        return world.added(new Moments.AttritionRoll(march.side(), march.region()));
    }

    private int left(World world, int total) {
        int percent = Math.min(
                MOST_PERCENT,
                world.figures().attrition().percent(total + abroad(world) + added(world)) + straggling(world));
        return march.points() - march.points() * percent / 100;
    }
}
