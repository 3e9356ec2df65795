package io.github.hasard.edward.internal.rules.muster;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Arrival;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.campaign.ContestEvent;
import io.github.hasard.edward.campaign.ContestMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.Progress;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A garrison that no card has called marches to the battle. Edward turns its points into new units, each as large as the
 * points and his list allow, which arrive late under the commander-in-chief.
 */
public record Sally(int points) implements Decide<World, ContestMove.Sally>, Progress {
    public static final Declaration<Sally> DECISION =
            Declaration.of("sally", Sally.class).field("points", Sally::points, Forms.POINTS);

    /** The garrison of the battle's region leaves its post, if it is still there. */
    public record SetOut() implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            Province province = world.province();
            if (province.garrison() == 0) {
                return world;
            }
            flow.emit(new ContestEvent.GarrisonSallied(province.region(), province.garrison(), turn(world)));
            flow.then(new Sally(province.garrison()));
            return world.with(province.withGarrison(0));
        }

        @Override
        public String describe() {
            return "a garrison that no card has called marches to the battle, and arrives late";
        }
    }

    @Override
    public Underway underway(World world) {
        return Progress.in(world, Underway.Stage.MUSTER)
                .withSide(Option.some(Side.EDWARD))
                .withPointsLeft(points);
    }

    @Override
    public Seat seat(World world) {
        return Side.EDWARD.seat();
    }

    @Override
    public String prompt(World world) {
        return "Choose a unit for " + points + " points of the garrison, to arrive on turn " + turn(world);
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(this);
    }

    @Override
    public Seq<ContestMove.Sally> moves(World world) {
        ArmyList list = list(world);
        int[] held = Levy.held(world.army(Side.EDWARD), list);
        return list.lines()
                .zipWithIndex((line, i) -> {
                    Troops troops = line.troops();
                    int stands =
                            Math.min(points / troops.points(), line.stands().max() - held[i]);
                    return Option.when(
                            stands >= troops.smallestUnit(), () -> new ContestMove.Sally(stands, troops.name()));
                })
                .flatMap(move -> move);
    }

    @Override
    public World decided(World world, ContestMove.Sally move, Flow<World> flow) {
        Army army = world.army(Side.EDWARD);
        Troops troops = troops(world, move);
        Unit unit = Unit.of(OrderOfBattle.nextNumber(army), troops, move.stands())
                .withArrival(Option.some(new Arrival(turn(world), Entry.BASELINE)));
        flow.emit(new BattleEvent.UnitJoined(Side.EDWARD, unit, army.commanderInChief()));
        flow.then(new Sally(points - move.stands() * troops.points()));
        return world.with(Side.EDWARD, OrderOfBattle.add(army, 0, unit));
    }

    /** The troops that a listed move names. */
    public static Troops troops(World world, ContestMove.Sally move) {
        ArmyList list = list(world);
        return list.lines().get(list.indexOf(move.troops())).troops();
    }

    private static ArmyList list(World world) {
        return world.figures().list(Side.EDWARD, world.inHand().region());
    }

    private static int turn(World world) {
        return world.figures().contest().get().garrisonTurn();
    }
}
