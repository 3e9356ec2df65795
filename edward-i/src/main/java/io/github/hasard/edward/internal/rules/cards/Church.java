package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Relic;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.Lack;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.vavr.control.Option;

/** What cards do with priests and relics. */
public final class Church {
    private Church() {}

    /** The opponent gains a relic. A priest carries it if the card says so and he has one. */
    public record GainRelic(String name, boolean forPriest) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            Army army = world.army(Side.OPPONENT);
            var relic = new Relic(name, forPriest && army.priests() > 0);
            flow.emit(new BattleEvent.RelicGained(Side.OPPONENT, relic));
            return world.with(Side.OPPONENT, army.withRelics(army.relics().append(relic)));
        }

        @Override
        public String describe() {
            return "the opponent gains a relic (" + name + ")";
        }
    }

    /** A side's priests come late. */
    public record DelayPriests(Side side) implements WithAmount {
        @Override
        public String question() {
            return "Turn of arrival of the priests";
        }

        @Override
        public World apply(World world, int turn, Flow<World> flow) {
            return delay(world, side, Option.some(turn), flow);
        }

        @Override
        public String describe(String amount) {
            return side + "'s priests arrive on turn " + amount;
        }
    }

    /** A side's priests do not come. Any relic that they carried goes with the commander-in-chief. */
    public record LosePriests(Side side) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            return delay(world, side, Option.none(), flow);
        }

        @Override
        public String describe() {
            return side + "'s priests miss the battle";
        }
    }

    private static World delay(World world, Side side, Option<Integer> turn, Flow<World> flow) {
        Army army = world.army(side);
        if (army.priests() == 0) {
            return Notes.noEffect(world, Lacks.of(Lack.Cause.NO_PRIEST, side), flow);
        }
        flow.emit(new BattleEvent.PriestsDelayed(side, turn));
        if (turn.isEmpty()) {
            army.relics()
                    .filter(Relic::withPriest)
                    .forEach(relic -> flow.emit(new BattleEvent.RelicHandedOver(side, relic)));
        }
        return world.with(
                side,
                turn.isDefined()
                        ? army.withPriestsArrivalTurn(turn.get())
                        : army.withPriests(0).withRelics(army.relics().map(relic -> new Relic(relic.name(), false))));
    }
}
