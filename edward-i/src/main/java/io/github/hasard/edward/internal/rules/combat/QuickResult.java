package io.github.hasard.edward.internal.rules.combat;

import io.github.hasard.data.Prose;
import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Throw;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.house.Adjusted;
import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.internal.rules.campaign.BattleResult;
import io.github.hasard.edward.internal.world.HouseRules;
import io.github.hasard.edward.internal.world.Progress;
import io.github.hasard.edward.internal.world.Secrets;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Draw;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolled;
import io.github.hasard.game.Event;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/** The house resolver: an opposed roll, in which the stronger side has an edge. */
public record QuickResult() implements Effect<World> {
    @Override
    public World run(World world, Flow<World> flow) {
        int edward = Strength.of(world, Side.EDWARD);
        int opponent = Strength.of(world, Side.OPPONENT);
        World revealed = reveal(world, flow);
        for (Side side : Side.values()) {
            HouseRules.report(
                    Adjusted.Figure.STRENGTH,
                    world.inHand().region(),
                    Option.some(side),
                    world.added(new Moments.Weighing(side)),
                    flow);
        }
        int edge = world.figures().quickBattle().edge(edward, opponent);
        flow.emit(new CampaignEvent.StrengthsWeighed(edward, opponent, edge));
        flow.then(new BattleRoll(Side.EDWARD, edge, edge));
        return revealed;
    }

    @Override
    public String describe() {
        return "each side rolls, Edward with an edge for the difference in strength, and the totals decide the battle";
    }

    /** However a battle is settled, it shows where the secret entry point was. */
    static World reveal(World world, Flow<World> flow) {
        world.secrets().entry().map(BattleEvent.EntryRevealed::new).forEach(flow::emit);
        return world.with(Secrets.NONE);
    }

    /** One side's roll; {@code lead} is Edward's total so far, his edge included. */
    record BattleRoll(Side side, int edge, int lead) implements Draw<World, Integer>, Progress {
        @Override
        public Underway underway(World world) {
            return Progress.in(world, Underway.Stage.BATTLE)
                    .withSide(Option.some(side))
                    .withEdge(edge)
                    .withRolls(
                            side == Side.EDWARD
                                    ? Array.empty()
                                    : Array.of(new Underway.Total(Side.EDWARD, roll(world), lead - edge)));
        }

        @Override
        public String what(World world) {
            return Prose.capital(side) + "'s battle roll";
        }

        @Override
        public Dice roll(World world) {
            return world.figures().quickBattle().dice();
        }

        @Override
        public Event report(World world, Throw<Integer> thrown) {
            return Rolled.of(what(world), roll(world), thrown);
        }

        @Override
        public Effect<World> after(World world, Integer total) {
            return side == Side.EDWARD
                    ? new BattleRoll(Side.OPPONENT, edge, lead + total)
                    : Effect.<World>emit(new CampaignEvent.TotalsCompared(lead, total))
                            .andThen(new BattleResult(
                                    world.figures().quickBattle().verdict(lead - total)));
        }

        @Override
        public String describe() {
            return side + " rolls for the battle";
        }
    }
}
