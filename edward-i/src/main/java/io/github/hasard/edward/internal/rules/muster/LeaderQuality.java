package io.github.hasard.edward.internal.rules.muster;

import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Throw;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.Progress;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolled;
import io.github.hasard.effect.Rolling;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The army's next leader rolls for quality. Edward keeps the best of several rolls. */
record LeaderQuality(March march, Army army, Seq<Rolled> earlier)
        implements Effect<World>, Rolling<World, Integer>, Progress {
    private static final List<String> RANKS = List.of("commander", "second", "third", "fourth", "fifth", "sixth");

    /** The players' own army keeps its leaders. Only its commander rolls, when Edward comes to it or stays away. */
    static Effect<World> first(World world, March march, int points) {
        var roll = new LeaderQuality(march, Army.of(points), List.empty());
        return roll.own(world)
                .map(Army::commanderInChief)
                .filter(chief -> chief.king() == roll.isEdward(world))
                .map(chief -> march.after(Army.of(points, Command.of(chief))))
                .getOrElse(roll);
    }

    @Override
    public Underway underway(World world) {
        return march.underway(army.points())
                .withRolls(earlier.map(roll -> new Underway.Total(march.side(), roll.dice(), roll.total())));
    }

    @Override
    public String what(World world) {
        return "Quality of " + name(world);
    }

    @Override
    public Dice roll(World world) {
        return world.figures().leaders().dice();
    }

    @Override
    public World settle(World world, Throw<Integer> thrown, Flow<World> flow) {
        Figures.Leaders leaders = world.figures().leaders();
        Seq<Rolled> rolls = earlier.append(Rolled.of(what(world), roll(world), thrown));
        if (isEdward(world) && rolls.size() < leaders.edwardsRolls()) {
            flow.then(new LeaderQuality(march, army, rolls));
            return world;
        }
        int modifier = army.commands().isEmpty() ? leaders.commanderInChief() : 0;
        var leader = new Leader(
                name(world), leaders.quality(rolls.map(Rolled::total).max().get() + modifier), isEdward(world));
        flow.emit(new BattleEvent.LeaderAppointed(march.side(), leader, rolls, modifier));
        Army led = army.withCommands(army.commands().append(Command.of(leader)));
        int needed = Math.min(
                RANKS.size(), 1 + army.points() / world.figures().armies().pointsPerLeader());
        flow.then(
                led.commands().size() < needed && own(world).isEmpty()
                        ? new LeaderQuality(march, led, List.empty())
                        : march.after(led));
        return world;
    }

    @Override
    public String describe() {
        return "each " + march.adjective() + " leader rolls for his quality";
    }

    private Option<Army> own(World world) {
        return world.figures().own().of(march.side(), march.region()).army();
    }

    private boolean isEdward(World world) {
        return march.side() == Side.EDWARD
                && army.commands().isEmpty()
                && world.realm().edwardIn().contains(march.region());
    }

    private String name(World world) {
        return isEdward(world)
                ? "Edward"
                : "the " + march.adjective() + " " + RANKS.get(army.commands().size());
    }
}
