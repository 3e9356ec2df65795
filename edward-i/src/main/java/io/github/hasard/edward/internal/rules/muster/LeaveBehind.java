package io.github.hasard.edward.internal.rules.muster;

import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.battle.UnitEvent;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.Progress;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.vavr.Tuple;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/**
 * The players' own army leaves stands behind until it is within its points. What it then falls short of them is spent
 * on their own list, or else lost.
 */
public record LeaveBehind(Side side, int allowed) implements Effect<World>, Ask<World>, Progress {
    private record Excess(int points) {}

    public static final Declaration<Excess> DECISION =
            Declaration.of("trim", Excess.class).field("over", Excess::points, Forms.POINTS);

    private static final Answers<LeaveBehind, World> ANSWERS = Answers.<LeaveBehind, World>none()
            .on(MusterMove.Drop.class, LeaveBehind::drop)
            .on(MusterMove.Trim.class, (step, world, move, flow) -> step.trim(world, flow));

    @Override
    public Seat seat(World world) {
        return side.seat();
    }

    @Override
    public String prompt(World world) {
        return "Leave behind stands worth " + Prose.count(over(world), "point") + " or more";
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(new Excess(over(world)));
    }

    @Override
    public Underway underway(World world) {
        return Progress.in(world, Underway.Stage.MUSTER)
                .withSide(Option.some(side))
                .withPointsLeft(-over(world));
    }

    @Override
    public Seq<MusterMove> moves(World world) {
        return spare(world.army(side))
                .<MusterMove>map(unit -> new MusterMove.Drop(side, unit.number()))
                .prepend(new MusterMove.Trim());
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        return ANSWERS.play(this, world, move, flow);
    }

    @Override
    public String describe() {
        return side + " leaves stands behind until his army is within " + Prose.count(allowed, "point");
    }

    /** The stands that one drop takes from a unit. */
    public static int dropped(Unit unit) {
        return unit.stands() > unit.troops().smallestUnit() ? 1 : unit.stands();
    }

    private int over(World world) {
        return world.army(side).points() - allowed;
    }

    /** The units that may give up a stand now. The last unit is never left behind. */
    private Seq<Unit> spare(Army army) {
        Seq<Unit> units = army.units();
        return units.filter(unit -> army.points() > allowed && (units.size() > 1 || dropped(unit) < unit.stands()));
    }

    private World drop(World world, MusterMove.Drop move, Flow<World> flow) {
        flow.then(this);
        return thinned(
                world,
                without(world.army(side), world.army(side).unit(move.unit()).get()),
                flow);
    }

    /** Takes each stand from the unit that has lost the least share, and a whole unit only when no other can give. */
    private World trim(World world, Flow<World> flow) {
        Army whole = world.army(side);
        Map<Integer, Integer> sizes =
                TreeMap.ofEntries(whole.units().map(unit -> Tuple.of(unit.number(), unit.stands())));
        Army army = whole;
        for (Seq<Unit> spare = spare(army); !spare.isEmpty(); spare = spare(army)) {
            army = without(
                    army,
                    spare.reverse()
                            .maxBy(unit -> Tuple.of(
                                    dropped(unit) < unit.stands(),
                                    (double) unit.stands()
                                            / sizes.get(unit.number()).get(),
                                    unit.stands()))
                            .get());
        }
        army = refilled(army, sizes);
        World trimmed = thinned(world, army, flow);
        int left = Math.max(0, allowed - army.points());
        if (left > 0
                && world.figures()
                        .own()
                        .of(side, world.inHand().region())
                        .list()
                        .isDefined()) {
            flow.then(new Recruit(side, left, false));
            return trimmed.with(side, army.withPoints(allowed));
        }
        flow.emit(new BattleEvent.Mustered(side, army.stands(), army.units().size(), left));
        return trimmed;
    }

    /** The last stand dropped may have been a dear one, which leaves room for cheaper ones to come back. */
    private Army refilled(Army trimmed, Map<Integer, Integer> sizes) {
        Army army = trimmed;
        for (Unit unit : trimmed.units()) {
            int cost = unit.troops().points();
            int back = Math.min(
                    sizes.get(unit.number()).get() - unit.stands(), Math.max(0, allowed - army.points()) / cost);
            army = OrderOfBattle.changeUnit(army, unit.number(), held -> held.withStands(held.stands() + back))
                    .withPoints(army.points() + back * cost);
        }
        return army;
    }

    private static Army without(Army army, Unit unit) {
        int stands = dropped(unit);
        Army smaller = stands == unit.stands()
                ? OrderOfBattle.disband(army, unit)
                : OrderOfBattle.changeUnit(army, unit.number(), held -> held.withStands(held.stands() - stands));
        return smaller.withPoints(
                Math.max(0, army.points() - stands * unit.troops().points()));
    }

    private World thinned(World world, Army army, Flow<World> flow) {
        for (Unit unit : world.army(side).units()) {
            int left = army.unit(unit.number()).map(Unit::stands).getOrElse(0);
            if (left < unit.stands()) {
                flow.emit(new UnitEvent.UnitThinned(side, unit.number(), unit.stands() - left, left, unit.heroes()));
            }
        }
        return world.withThinned(side, army);
    }
}
