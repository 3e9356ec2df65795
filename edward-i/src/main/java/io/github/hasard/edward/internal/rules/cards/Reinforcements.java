package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Throw;
import io.github.hasard.edward.army.Arrival;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.battle.UnitEvent;
import io.github.hasard.edward.house.Group;
import io.github.hasard.edward.internal.rules.muster.HeroJoins;
import io.github.hasard.edward.internal.rules.muster.Join;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.edward.internal.world.words.Words;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Draw;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolled;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Event;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/** New units for the opponent, and what the rest of a condition then does to those newcomers. */
public final class Reinforcements {
    private Reinforcements() {}

    /** A new unit of given troops. */
    public record Raise(Troops troops) implements WithAmount {
        @Override
        public String question() {
            return "New stands of " + troops.name();
        }

        @Override
        public World apply(World world, int stands, Flow<World> flow) {
            flow.then(new Join(Side.OPPONENT, troops, Math.max(stands, troops.smallestUnit()), true));
            return world;
        }

        @Override
        public String describe(String amount) {
            return "the opponent gains " + Prose.count(amount, "stand") + " of " + troops.name() + " ("
                    + troops.profile() + ")";
        }
    }

    /** A new unit of the knights that the opponent has most stands of; {@code fallback} if he has none. */
    public record RaiseCommonestKnights(Troops fallback) implements WithAmount {
        @Override
        public String question() {
            return "New stands of knights";
        }

        @Override
        public World apply(World world, int stands, Flow<World> flow) {
            flow.then(new PickKnights(fallback, stands));
            return world;
        }

        @Override
        public String describe(String amount) {
            return "the opponent gains " + Prose.count(amount, "stand") + " of his commonest kind of knights";
        }
    }

    /** The opponent breaks a tie between kinds of knights. */
    record PickKnights(Troops fallback, int stands) implements Decide<World, BattleMove.ChooseUnit> {
        static final Declaration<PickKnights> DECISION =
                Declaration.of("knights", PickKnights.class).field("stands", PickKnights::stands, Forms.STANDS);

        @Override
        public Seat seat(World world) {
            return Side.OPPONENT.seat();
        }

        @Override
        public String prompt(World world) {
            return "Choose a unit whose kind of knights will be reinforced";
        }

        @Override
        public Description question(World world) {
            return DECISION.describe(this);
        }

        @Override
        public Seq<BattleMove.ChooseUnit> moves(World world) {
            Seq<Unit> knights = Group.KNIGHTS.in(world.army(Side.OPPONENT));
            Seq<Troops> everyStand = knights.flatMap(unit -> List.fill(unit.stands(), unit.troops()));
            int most = knights.map(unit -> everyStand.count(unit.troops()::equals))
                    .max()
                    .getOrElse(0);
            return OrderOfBattle.choices(
                    Side.OPPONENT,
                    knights.distinctBy(Unit::troops).filter(unit -> everyStand.count(unit.troops()::equals) == most));
        }

        @Override
        public World decided(World world, BattleMove.ChooseUnit move, Flow<World> flow) {
            Unit model = world.army(Side.OPPONENT).unit(move.unit()).get();
            return new Raise(model.troops()).apply(world, stands, flow);
        }

        @Override
        public World skip(World world, Flow<World> flow) {
            return new Raise(fallback).apply(world, stands, flow);
        }
    }

    /** The newcomers take a morale class. */
    public record SetMorale(Morale morale) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            return change(world, unit -> {
                flow.emit(new BattleEvent.MoraleChanged(Side.OPPONENT, unit.troops(), unit.stands(), morale));
                flow.emit(new UnitEvent.UnitRegraded(Side.OPPONENT, unit.number(), morale));
                return unit.withTroops(unit.troops().withMorale(morale));
            });
        }

        @Override
        public String describe() {
            return "they are " + Names.words(morale);
        }
    }

    /** A hero joins the newcomers, if there are any. */
    public record AddHero() implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            return newcomers(world)
                    .headOption()
                    .map(unit -> HeroJoins.join(world, Side.OPPONENT, unit, flow))
                    .getOrElse(world);
        }

        @Override
        public String describe() {
            return "a hero joins them";
        }
    }

    /** The newcomers come on a later turn. */
    public record Arrive(Entry entry) implements WithAmount {
        @Override
        public String question() {
            return "Turn of arrival of the new unit";
        }

        @Override
        public World apply(World world, int turn, Flow<World> flow) {
            var arrival = new Arrival(turn, entry);
            return change(world, unit -> {
                flow.emit(new BattleEvent.UnitDelayed(Side.OPPONENT, unit.number(), arrival));
                return unit.withArrival(Option.some(arrival));
            });
        }

        @Override
        public String describe(String amount) {
            return "they arrive on turn " + amount + ", " + Words.entry(Side.OPPONENT, entry);
        }
    }

    /** The opponent writes down where the newcomers will come on. */
    public record NoteEntry() implements Effect<World>, Decide<World, BattleMove.NoteEntry> {
        static final Declaration<NoteEntry> DECISION = Declaration.of("enter", NoteEntry.class);

        @Override
        public Seat seat(World world) {
            return Side.OPPONENT.seat();
        }

        @Override
        public String prompt(World world) {
            return "Secretly choose where the new unit will come on";
        }

        @Override
        public Description question(World world) {
            return DECISION.describe(this);
        }

        @Override
        public Seq<BattleMove.NoteEntry> moves(World world) {
            return newcomers(world).isEmpty()
                    ? Array.empty()
                    : Array.of(EntryPoint.values()).map(BattleMove.NoteEntry::new);
        }

        @Override
        public World decided(World world, BattleMove.NoteEntry move, Flow<World> flow) {
            EntryPoint point = move.point();
            flow.emit(new BattleEvent.EntryNoted(point));
            return world.with(world.secrets().withEntry(Option.some(point)));
        }

        @Override
        public String describe() {
            return "the opponent secretly notes their entry point, off the English baseline";
        }
    }

    /** The newcomers roll on an army's attrition table. */
    public record SufferAttrition() implements Draw<World, Integer> {
        @Override
        public String what(World world) {
            return "Attrition of the new unit";
        }

        @Override
        public Dice roll(World world) {
            return world.figures().attrition().dice();
        }

        @Override
        public Event report(World world, Throw<Integer> thrown) {
            return Rolled.of(what(world), roll(world), thrown);
        }

        @Override
        public Effect<World> after(World world, Integer total) {
            return new LoseShare(world.figures().attrition().percent(total));
        }

        @Override
        public String describe() {
            return "they roll for attrition";
        }
    }

    /** The newcomers lose a share of their stands, rounded to the nearest, but stay a unit. */
    private record LoseShare(int percent) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            return change(world, unit -> {
                int lost = Math.min(
                        (unit.stands() * percent + 50) / 100,
                        unit.stands() - unit.troops().smallestUnit());
                if (lost > 0) {
                    flow.emit(new BattleEvent.StandsLost(Side.OPPONENT, unit.troops(), lost, false));
                    flow.emit(new UnitEvent.UnitThinned(
                            Side.OPPONENT, unit.number(), lost, unit.stands() - lost, unit.heroes()));
                } else {
                    flow.emit(Lacks.wholeStand(percent, unit.stands()));
                }
                return unit.withStands(unit.stands() - lost);
            });
        }

        @Override
        public String describe() {
            return "they lose " + percent + "% of their stands";
        }
    }

    private static Seq<Integer> newcomers(World world) {
        return world.focus()
                .newcomers()
                .filter(number -> world.army(Side.OPPONENT).unit(number).isDefined());
    }

    private static World change(World world, UnaryOperator<Unit> change) {
        return world.with(
                Side.OPPONENT,
                newcomers(world)
                        .foldLeft(
                                world.army(Side.OPPONENT),
                                (army, unit) -> OrderOfBattle.changeUnit(army, unit, change)));
    }
}
