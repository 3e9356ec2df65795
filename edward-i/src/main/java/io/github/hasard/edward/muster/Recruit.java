package io.github.hasard.edward.muster;

import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.world.ArmyList;
import io.github.hasard.edward.world.World;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A side spends points on its army list, one purchase at a time.
 *
 * @param garrison whether these are a garrison's points, which buy troops only and need not be spent
 */
public record Recruit(Side side, int points, boolean garrison) implements Ask<World> {
    @Override
    public Seat seat(World world) {
        return side.seat();
    }

    @Override
    public String prompt(World world) {
        return "Spend " + (garrison ? "the garrison's " : "") + points + " points on troops";
    }

    @Override
    public Seq<MusterMove> moves(World world) {
        Army army = world.army(side);
        Seq<MusterMove> purchases = list(world)
                .lines()
                .<MusterMove>map(line -> new MusterMove.Raise(line.troops().name()))
                .appendAll(army.units().map(unit -> new MusterMove.Enlarge(side, unit.number())))
                .appendAll(Array.of(MusterMove.Hire.values()))
                .filter(purchase -> bar(world, purchase).isEmpty());
        return (garrison && !purchases.isEmpty() ? purchases.prepend(MusterMove.Finish.DONE) : purchases)
                .prepend(MusterMove.Finish.FILL);
    }

    @Override
    public Option<Move> read(World world, String text) {
        Seq<Move> spelt = world.figures()
                .troops()
                .keySet()
                .toVector()
                .<Move>map(MusterMove.Raise::new)
                .appendAll(world.army(side).units().map(unit -> new MusterMove.Enlarge(side, unit.number())))
                .appendAll(Array.of(MusterMove.Hire.values()));
        return Names.find(text, spelt, Move::text);
    }

    @Override
    public Option<Refusal> refusal(World world, Move move) {
        return move instanceof MusterMove purchase ? bar(world, purchase).map(Bar::refusal) : Option.none();
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        Army army = world.army(side);
        if (move instanceof MusterMove.Finish finish) {
            Levy levy = finish == MusterMove.Finish.DONE
                    ? new Levy(army, points)
                    : Levy.fill(army, points, list(world), world.figures().armies());
            flow.emit(new BattleEvent.Mustered(
                    side, levy.army().stands(), levy.army().units().size(), levy.left()));
            return world.with(side, levy.army());
        }
        var purchase = (MusterMove) move;
        int cost = cost(world, purchase);
        flow.emit(new BattleEvent.Bought(side, purchase, cost));
        if (purchase instanceof MusterMove.Raise) {
            Troops troops = line(world, purchase).get().troops();
            flow.then(new Join(side, troops, troops.smallestUnit()));
        } else if (purchase instanceof MusterMove.Enlarge enlarge) {
            army = Ranks.changeUnit(army, enlarge.unit(), unit -> unit.withStands(unit.stands() + 1));
        } else if (purchase == MusterMove.Hire.HERO) {
            flow.then(new HeroJoins(side));
        } else if (purchase == MusterMove.Hire.PRIEST) {
            army = army.withPriests(army.priests() + 1);
        } else {
            army = army.withWagons(
                    army.wagons().append(new Wagon(world.figures().armies().wagonCapacity())));
        }
        flow.then(new Recruit(side, points - cost, garrison));
        return world.with(side, army);
    }

    /** Why something cannot be bought. */
    private enum Bar {
        NOT_LISTED("Only troops on the army's own list can be bought."),
        TROOPS_ONLY("A garrison's points buy troops only."),
        LIST_MAXIMUM("The army list allows no more of these."),
        TOO_DEAR("There are not enough points left for that.");

        private final String rule;

        Bar(String rule) {
            this.rule = rule;
        }

        Refusal refusal() {
            return new Refusal(Names.of(this), rule);
        }
    }

    private Option<Bar> bar(World world, MusterMove purchase) {
        Army army = world.army(side);
        boolean room;
        if (purchase instanceof MusterMove.Finish) {
            return Option.none();
        } else if (purchase instanceof MusterMove.Hire hire) {
            if (garrison) {
                return Option.some(Bar.TROOPS_ONLY);
            }
            room = held(army, hire) < list(world).followers().get(hire).get().max();
        } else {
            Option<ArmyList.Line> line = line(world, purchase);
            if (line.isEmpty()) {
                return Option.some(Bar.NOT_LISTED);
            }
            room = Levy.held(army, line.get()) + stands(purchase, line.get())
                    <= line.get().stands().max();
        }
        return room ? Option.when(cost(world, purchase) > points, Bar.TOO_DEAR) : Option.some(Bar.LIST_MAXIMUM);
    }

    private int cost(World world, MusterMove purchase) {
        if (purchase instanceof MusterMove.Hire hire) {
            return world.figures().armies().followerCosts().get(hire).get();
        }
        ArmyList.Line line = line(world, purchase).get();
        return stands(purchase, line) * line.troops().points();
    }

    private Option<ArmyList.Line> line(World world, MusterMove purchase) {
        if (purchase instanceof MusterMove.Enlarge enlarge && enlarge.side() == side) {
            return world.army(side)
                    .unit(enlarge.unit())
                    .flatMap(unit ->
                            list(world).line(unit.troops().name()).filter(line -> Levy.takesMore(unit, line.troops())));
        }
        return purchase instanceof MusterMove.Raise raise ? list(world).line(raise.troops()) : Option.none();
    }

    private ArmyList list(World world) {
        return world.figures().list(side, world.battle().region());
    }

    private static int stands(MusterMove purchase, ArmyList.Line line) {
        return purchase instanceof MusterMove.Raise ? line.troops().smallestUnit() : 1;
    }

    private static int held(Army army, MusterMove.Hire hire) {
        return switch (hire) {
            case HERO -> army.heroes();
            case PRIEST -> army.priests();
            case WAGON -> army.wagons().size();
        };
    }
}
