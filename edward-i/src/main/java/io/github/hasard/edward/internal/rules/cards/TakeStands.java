package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.data.Form;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.battle.Lack;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.battle.UnitEvent;
import io.github.hasard.edward.house.Group;
import io.github.hasard.edward.internal.rules.muster.Join;
import io.github.hasard.edward.internal.world.HalfDone;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.Progress;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Takes stands out of an army's units, within the two-stand minimum.
 *
 * @param fallback the troops taken instead if the army has none of the group
 * @param loneStandGoes whether a last stand follows the others, where it would usually keep one back
 */
public record TakeStands(Side side, Group group, Option<Group> fallback, Side chooser, Fate fate, boolean loneStandGoes)
        implements WithAmount {

    /** What becomes of the stands. */
    public enum Fate {
        LEAVE("leave the army"),
        CHANGE_SIDES("change sides"),
        LOSE_MORALE("drop a morale class");

        private final String words;

        Fate(String words) {
            this.words = words;
        }
    }

    @Override
    public String question() {
        return "Stands of " + side + "'s " + group
                + fallback.map(other -> " or " + other).getOrElse("") + " that " + fate.words;
    }

    @Override
    public World apply(World world, int rolled, Flow<World> flow) {
        TwoStands rule = rule(world);
        if (rule.units().isEmpty()) {
            return Notes.noEffect(
                    world,
                    Lacks.of(
                            fate == Fate.LOSE_MORALE ? Lack.Cause.NO_MORALE_TO_LOSE : Lack.Cause.NO_TROOPS,
                            side,
                            List.of(group).appendAll(fallback).toJavaArray(Group[]::new)),
                    flow);
        }
        int quota = rule.quota(rolled, loneStandGoes);
        if (quota != Math.min(rolled, rule.total())) {
            flow.emit(new BattleEvent.MinimumApplied(rolled, quota));
        } else if (quota < rolled) {
            flow.emit(new BattleEvent.TooFewStands(side, rolled, quota));
        }
        if (quota == 0 || quota == rule.total()) {
            return take(
                    world,
                    rule.units().flatMap(unit -> List.fill(unit.stands(), unit)).take(quota),
                    flow);
        }
        flow.then(new PickStand(this, quota, List.empty()));
        return world;
    }

    @Override
    public String describe(String amount) {
        String stands = Prose.count(amount, "stand") + " of " + side + "'s " + group
                + fallback.map(other -> " (or " + other + ", if he has none)").getOrElse("");
        String picker = chooser == side ? "" : ", picked by " + chooser + ",";
        return stands + picker + " " + fate.words
                + (fate == Fate.CHANGE_SIDES && loneStandGoes ? " (at least 2, and all if one would be left)" : "");
    }

    private TwoStands rule(World world) {
        Army army = world.army(side);
        Seq<Unit> units = group.in(army).orElse(() -> fallback.toList().flatMap(other -> other.in(army)));
        return new TwoStands(
                units.filter(unit -> fate != Fate.LOSE_MORALE
                        || !lowered(world, unit.troops()).equals(unit.troops())),
                fate != Fate.LEAVE);
    }

    /** Takes one stand for each time that a unit is listed, type by type. */
    private World take(World world, Seq<Unit> stands, Flow<World> flow) {
        Army army = world.army(side);
        for (Troops type : stands.map(Unit::troops).distinct()) {
            Seq<Unit> taken = stands.filter(unit -> unit.troops().equals(type));
            if (fate == Fate.LOSE_MORALE) {
                Troops lowered = lowered(world, type);
                flow.emit(new BattleEvent.MoraleChanged(side, type, taken.size(), lowered.morale()));
                army = regrade(army, taken, lowered, flow);
            } else {
                flow.emit(new BattleEvent.StandsLost(side, type, taken.size(), fate == Fate.CHANGE_SIDES));
                army = thin(army, taken, flow);
            }
            if (fate == Fate.CHANGE_SIDES) {
                flow.then(new Join(side.enemy(), type, taken.size(), true));
            }
        }
        return world.withThinned(side, army);
    }

    /** A whole unit is regraded where it stands; parts of units form a new one. */
    private Army regrade(Army army, Seq<Unit> taken, Troops lowered, Flow<World> flow) {
        Unit first = taken.head();
        if (taken.distinct().size() == 1 && taken.size() == first.stands()) {
            flow.emit(new UnitEvent.UnitRegraded(side, first.number(), lowered.morale()));
            return OrderOfBattle.changeUnit(army, first.number(), unit -> unit.withTroops(lowered));
        }
        Unit formed = Unit.of(OrderOfBattle.nextNumber(army), lowered, taken.size());
        int command = OrderOfBattle.commandOf(army, first.number());
        Army thinned = thin(army, taken, flow);
        flow.emit(new UnitEvent.UnitFormed(
                side, formed, army.commands().get(command).leader()));
        return OrderOfBattle.add(thinned, command, formed);
    }

    /** Removes stands of one type. A stand left alone closes up with another unit of its type. */
    private Army thin(Army before, Seq<Unit> taken, Flow<World> flow) {
        Army army = before;
        for (Unit unit : taken.distinct()) {
            int left = unit.stands() - taken.count(unit::equals);
            flow.emit(new UnitEvent.UnitThinned(side, unit.number(), unit.stands() - left, left, unit.heroes()));
            army = left == 0
                    ? OrderOfBattle.disband(army, unit)
                    : OrderOfBattle.changeUnit(army, unit.number(), u -> u.withStands(left));
        }
        Troops type = taken.head().troops();
        while (true) {
            Seq<Unit> weakestFirst =
                    army.units().filter(unit -> unit.troops().equals(type)).sortBy(Unit::stands);
            if (weakestFirst.isEmpty() || weakestFirst.head().stands() >= type.smallestUnit()) {
                return army;
            }
            Unit lone = weakestFirst.head();
            int into = weakestFirst.get(1).number();
            flow.emit(new UnitEvent.UnitsMerged(side, lone.number(), into, lone.heroes()));
            army = OrderOfBattle.changeUnit(
                    OrderOfBattle.disband(army, lone.withHeroes(0)),
                    into,
                    unit -> unit.withStands(unit.stands() + 1).withHeroes(unit.heroes() + lone.heroes()));
        }
    }

    private static Troops lowered(World world, Troops troops) {
        return troops.withMorale(world.figures().rulings().step(troops.morale(), -1));
    }

    /** The chooser picks the stands one at a time. The army changes only after the last, so it is always legal. */
    record PickStand(TakeStands taking, int quota, Seq<Unit> picked)
            implements Decide<World, BattleMove.ChooseUnit>, Progress {
        static final Declaration<PickStand> DECISION = Declaration.of("stand", PickStand.class)
                .field("side", asked -> asked.taking().side(), Forms.SIDE)
                .field("fate", asked -> asked.taking().fate(), Form.constant(Fate.class))
                .field("stands", PickStand::quota, Forms.STANDS)
                .field("picked", asked -> asked.picked().size(), Forms.STANDS);

        @Override
        public Underway underway(World world) {
            HalfDone event = Progress.in(world, Underway.Stage.EVENT);
            return event.withSide(Option.some(taking.side()))
                    .withStandsLeft(quota - picked.size())
                    .withPicked(event.picked()
                            .appendAll(picked.map(unit -> taking.side().label(unit.number()))));
        }

        @Override
        public Seat seat(World world) {
            return taking.chooser().seat();
        }

        @Override
        public String prompt(World world) {
            return "Choose stand " + (picked.size() + 1) + " of " + quota + " to " + taking.fate().words;
        }

        @Override
        public Description question(World world) {
            return DECISION.describe(this);
        }

        @Override
        public Seq<BattleMove.ChooseUnit> moves(World world) {
            return OrderOfBattle.choices(taking.side(), taking.rule(world).pickable(quota, picked));
        }

        @Override
        public World decided(World world, BattleMove.ChooseUnit move, Flow<World> flow) {
            Unit unit = world.army(taking.side()).unit(move.unit()).get();
            Seq<Unit> stands = picked.append(unit).sortBy(Unit::number);
            if (stands.size() == quota) {
                return taking.take(world, stands, flow);
            }
            flow.then(new PickStand(taking, quota, stands));
            return world;
        }
    }
}
