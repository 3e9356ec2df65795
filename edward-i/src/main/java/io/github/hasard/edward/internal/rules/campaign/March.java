package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.dice.Dice;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.UnitEvent;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.rules.muster.Levy;
import io.github.hasard.edward.internal.rules.muster.Recruit;
import io.github.hasard.edward.internal.world.DiceRoll;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolled;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * From points to two orders of battle: attrition, leaders and the muster, for Edward's army and then the opponent's. In
 * each step {@code english} is Edward's army once it has its leaders, so it also tells whose turn it is.
 */
final class March {
    private static final List<String> RANKS = List.of("commander", "second", "third", "fourth", "fifth", "sixth");

    private March() {}

    record Attrition(Region region, Option<Army> english) implements DiceRoll {
        @Override
        public String what(World world) {
            return "Attrition of the " + adjective(region, english) + " army";
        }

        @Override
        public Dice roll(World world) {
            return world.figures().attrition().dice();
        }

        @Override
        public World after(World world, Rolled rolled, Flow<World> flow) {
            Figures.Attrition attrition = world.figures().attrition();
            Province province = world.realm().province(region);
            int modifier = english.isEmpty() && region != Region.ENGLAND ? attrition.edwardAbroad() : 0;
            int before = english.isEmpty() ? province.army() : War.enemyPoints(world.figures(), province);
            int after = before - before * attrition.percent(rolled.total() + modifier) / 100;
            flow.emit(new CampaignEvent.AttritionRolled(side(english), region, rolled, modifier, before, after));
            flow.then(new Appoint(region, english, Army.of(after), List.empty()));
            return world;
        }
    }

    /** The army's next leader rolls for quality. Edward keeps the best of several rolls. */
    record Appoint(Region region, Option<Army> english, Army army, Seq<Rolled> earlier) implements DiceRoll {
        @Override
        public String what(World world) {
            return "Quality of " + name(world);
        }

        @Override
        public Dice roll(World world) {
            return world.figures().leaders().dice();
        }

        @Override
        public World after(World world, Rolled rolled, Flow<World> flow) {
            Figures.Leaders leaders = world.figures().leaders();
            Seq<Rolled> rolls = earlier.append(rolled);
            if (isEdward(world) && rolls.size() < leaders.edwardsRolls()) {
                flow.then(new Appoint(region, english, army, rolls));
                return world;
            }
            int modifier = army.commands().isEmpty() ? leaders.commanderInChief() : 0;
            var leader = new Leader(
                    name(world), leaders.quality(rolls.map(Rolled::total).max().get() + modifier), isEdward(world));
            flow.emit(new BattleEvent.LeaderAppointed(side(english), leader, rolls, modifier));
            Army led = army.withCommands(army.commands().append(Command.of(leader)));
            int needed = Math.min(
                    RANKS.size(), 1 + army.points() / world.figures().armies().pointsPerLeader());
            if (led.commands().size() < needed) {
                flow.then(new Appoint(region, english, led, List.empty()));
            } else if (english.isEmpty()) {
                flow.then(new Attrition(region, Option.some(led)));
            } else {
                return muster(world, Battle.of(region, english.get(), led), flow);
            }
            return world;
        }

        private boolean isEdward(World world) {
            return english.isEmpty()
                    && army.commands().isEmpty()
                    && world.realm().edwardIn().contains(region);
        }

        private String name(World world) {
            return isEdward(world)
                    ? "Edward"
                    : "the " + adjective(region, english) + " "
                            + RANKS.get(army.commands().size());
        }
    }

    private static World muster(World world, Battle leadersOnly, Flow<World> flow) {
        Battle battle = leadersOnly;
        for (Side side : Side.values()) {
            Levy core = Levy.core(
                    battle.army(side),
                    world.figures().list(side, battle.region()),
                    world.figures().armies());
            Army army = core.army();
            flow.emit(new UnitEvent.CoreLevied(
                    side,
                    core.drafts(battle.army(side)),
                    army.heroes(),
                    army.priests(),
                    army.wagons().size(),
                    core.spent()));
            battle = battle.withArmy(side, army);
            flow.then(new Recruit(side, core.left(), false));
        }
        return world.with(battle).with(world.realm().province(battle.region()).withArmy(0));
    }

    private static Side side(Option<Army> english) {
        return english.isEmpty() ? Side.EDWARD : Side.OPPONENT;
    }

    private static String adjective(Region region, Option<Army> english) {
        return english.isEmpty() ? "English" : region.enemy();
    }
}
