package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.data.Form;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.battle.Lack;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.internal.world.Progress;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What cards do to supply wagons. A cap never raises a capacity. */
public final class Supply {
    private Supply() {}

    /** A side gains a full wagon. */
    public record AddWagon(Side side) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            var wagon = new Wagon(world.figures().armies().wagonCapacity());
            return set(world, side, world.army(side).wagons().append(wagon), flow);
        }

        @Override
        public String describe() {
            return side + " gains a supply wagon";
        }
    }

    /** Edward gives up a wagon; he has a choice only if they differ. */
    public record LoseWagon() implements Effect<World>, Decide<World, BattleMove.ChooseCapacity> {
        static final Declaration<LoseWagon> DECISION = Declaration.of("lose-wagon", LoseWagon.class);

        @Override
        public Seat seat(World world) {
            return Side.EDWARD.seat();
        }

        @Override
        public String prompt(World world) {
            return "Choose the wagon to lose, by its capacity";
        }

        @Override
        public Description question(World world) {
            return DECISION.describe(this);
        }

        @Override
        public Seq<BattleMove.ChooseCapacity> moves(World world) {
            return wagons(world).map(Wagon::capacity).distinct().sorted().map(BattleMove.ChooseCapacity::new);
        }

        @Override
        public World decided(World world, BattleMove.ChooseCapacity move, Flow<World> flow) {
            var lost = new Wagon(move.capacity());
            return set(world, Side.EDWARD, wagons(world).remove(lost), flow);
        }

        @Override
        public World skip(World world, Flow<World> flow) {
            return Notes.noEffect(world, Lacks.of(Lack.Cause.NO_WAGON, Side.EDWARD), flow);
        }

        @Override
        public String describe() {
            return "Edward loses a supply wagon";
        }
    }

    /** Each of Edward's wagons is cut to a capacity. */
    public record CapEach() implements WithAmount {
        @Override
        public String question() {
            return "Supply capacity";
        }

        @Override
        public World apply(World world, int cap, Flow<World> flow) {
            return set(
                    world, Side.EDWARD, wagons(world).map(wagon -> new Wagon(Math.min(cap, wagon.capacity()))), flow);
        }

        @Override
        public String describe(String amount) {
            return "each of Edward's wagons is cut to a capacity of " + amount;
        }
    }

    /** Edward's wagons are cut to a capacity in all, which he shares out. */
    public record CapTotal() implements WithAmount {
        @Override
        public String question() {
            return "Supply capacity";
        }

        @Override
        public World apply(World world, int cap, Flow<World> flow) {
            flow.then(new Allot(Math.min(cap, world.army(Side.EDWARD).supply()), List.empty()));
            return world;
        }

        @Override
        public String describe(String amount) {
            return "Edward's wagons are cut to a capacity of " + amount + " in all, which he allots";
        }
    }

    /** Edward gives the next wagon its share of what is left. */
    record Allot(int left, Seq<Wagon> allotted) implements Decide<World, BattleMove.ChooseCapacity>, Progress {
        static final Declaration<Allot> DECISION = Declaration.of("allot", Allot.class)
                .field("wagon", asked -> asked.allotted().size() + 1, Form.whole("wagons, counted from 1"))
                .field("left", Allot::left, Forms.CAPACITY);

        @Override
        public Underway underway(World world) {
            return Progress.in(world, Underway.Stage.EVENT)
                    .withSide(Option.some(Side.EDWARD))
                    .withCapacityLeft(left);
        }

        @Override
        public Seat seat(World world) {
            return Side.EDWARD.seat();
        }

        @Override
        public String prompt(World world) {
            return "Allot wagon " + (allotted.size() + 1) + " its share of the capacity of " + left + " that is left";
        }

        @Override
        public Description question(World world) {
            return DECISION.describe(this);
        }

        @Override
        public Seq<BattleMove.ChooseCapacity> moves(World world) {
            Seq<Integer> waiting = wagons(world).drop(allotted.size()).map(Wagon::capacity);
            if (waiting.isEmpty()) {
                return List.empty();
            }
            int least = Math.max(0, left - waiting.tail().sum().intValue());
            return Array.rangeClosed(least, Math.min(left, waiting.head())).map(BattleMove.ChooseCapacity::new);
        }

        @Override
        public World decided(World world, BattleMove.ChooseCapacity move, Flow<World> flow) {
            int capacity = move.capacity();
            flow.then(new Allot(left - capacity, allotted.append(new Wagon(capacity))));
            return world;
        }

        @Override
        public World skip(World world, Flow<World> flow) {
            return set(world, Side.EDWARD, allotted, flow);
        }
    }

    private static Seq<Wagon> wagons(World world) {
        return world.army(Side.EDWARD).wagons();
    }

    private static World set(World world, Side side, Seq<Wagon> wagons, Flow<World> flow) {
        if (wagons.equals(world.army(side).wagons())) {
            return Notes.noEffect(
                    world,
                    Lacks.of(wagons.isEmpty() ? Lack.Cause.NO_WAGON : Lack.Cause.NO_SUPPLY_ABOVE_THE_CAP, side),
                    flow);
        }
        flow.emit(new BattleEvent.SupplyChanged(side, wagons));
        return world.with(side, world.army(side).withWagons(wagons));
    }
}
