package io.github.hasard.edward.internal.rules.muster;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.battle.UnitEvent;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;

/**
 * Troops that are bought without a choice: a list's compulsory core, and its usual proportions.
 *
 * @param spent what they cost, which for the core may be more than the army's points
 * @param left the points not spent
 */
public record Levy(Army army, int spent, int left) {
    /** The army with what its list makes compulsory. That is fielded even if the points fall short. */
    public static Levy core(Army leaders, ArmyList list, Figures.Armies rules) {
        Army army = leaders;
        int left = army.points();
        for (ArmyList.Line line : list.lines()) {
            army = enlist(army, line.troops(), line.stands().min(), rules.usualUnit());
            left -= line.stands().min() * line.troops().points();
        }
        for (var follower : list.followers()) {
            left -= follower._2.min() * rules.followerCosts().get(follower._1).get();
        }
        int heroes = list.followers().get(MusterMove.Hire.HERO).get().min();
        int wagons = list.followers().get(MusterMove.Hire.WAGON).get().min();
        army = OrderOfBattle.changeCommand(army, 0, chief -> chief.withHeroes(heroes))
                .withPriests(list.followers().get(MusterMove.Hire.PRIEST).get().min())
                .withWagons(Array.fill(wagons, new Wagon(rules.wagonCapacity())));
        return new Levy(army, army.points() - left, Math.max(0, left));
    }

    /** Spends points a stand at a time, always on the type that is furthest below its share. */
    public static Levy fill(Army army, int points, ArmyList list, Figures.Armies rules) {
        Seq<ArmyList.Line> lines = list.lines();
        int[] held = held(army, list);
        Seq<Unit> units = army.units();
        Seq<Boolean> fielded = lines.map(line -> units.exists(unit -> takesMore(unit, line.troops())));
        int[] bought = new int[held.length];
        int left = points;
        while (true) {
            int best = -1;
            int lot = 0;
            for (int i = 0; i < held.length; i++) {
                ArmyList.Line line = lines.get(i);
                int stands = bought[i] > 0 || fielded.get(i) ? 1 : line.troops().smallestUnit();
                boolean allowed = line.share() > 0
                        && held[i] + stands <= line.stands().max()
                        && stands * line.troops().points() <= left;
                if (allowed && (best < 0 || isFurtherBehind(line, held[i], lines.get(best), held[best]))) {
                    best = i;
                    lot = stands;
                }
            }
            if (best < 0) {
                break;
            }
            held[best] += lot;
            bought[best] += lot;
            left -= lot * lines.get(best).troops().points();
        }
        Army filled = army;
        for (int i = 0; i < bought.length; i++) {
            filled = enlist(filled, lines.get(i).troops(), bought[i], rules.usualUnit());
        }
        return new Levy(filled, points - left, left);
    }

    /** The stands that this added to the army that it began from. A levy only enlarges units and appends new ones. */
    public Seq<UnitEvent.Draft> drafts(Army before) {
        var drafts = new ArrayList<UnitEvent.Draft>();
        var earlier = before.commands().iterator();
        for (Command command : army.commands()) {
            var held = earlier.next().units().iterator();
            for (Unit unit : command.units()) {
                int added = unit.stands() - (held.hasNext() ? held.next().stands() : 0);
                if (added > 0) {
                    drafts.add(new UnitEvent.Draft(
                            command.leader().name(),
                            unit.number(),
                            unit.troops().name(),
                            added));
                }
            }
        }
        return Array.ofAll(drafts);
    }

    /** The stands that count against each line of the list. */
    public static int[] held(Army army, ArmyList list) {
        int[] stands = new int[list.lines().size()];
        for (Command command : army.commands()) {
            for (Unit unit : command.units()) {
                int line = list.indexOf(unit.troops().name());
                if (line >= 0) {
                    stands[line] += unit.stands();
                }
            }
        }
        return stands;
    }

    /** Whether bought stands of these troops can be put into the unit. */
    static boolean takesMore(Unit unit, Troops troops) {
        return unit.arrival().isEmpty() && unit.troops().equals(troops);
    }

    private static boolean isFurtherBehind(ArmyList.Line line, int held, ArmyList.Line other, int otherHeld) {
        return (long) held * line.troops().points() * other.share()
                < (long) otherHeld * other.troops().points() * line.share();
    }

    /** Tops up the type's units to the usual size, and forms the rest into even new ones in the smallest commands. */
    private static Army enlist(Army before, Troops troops, int stands, int usualUnit) {
        if (stands == 0) {
            return before;
        }
        Army army = before;
        int left = stands;
        Seq<Unit> existing = army.units().filter(unit -> takesMore(unit, troops));
        for (Unit unit : existing) {
            int room = Math.min(left, Math.max(0, usualUnit - unit.stands()));
            int added = left - room < troops.smallestUnit() ? left : room;
            army = OrderOfBattle.changeUnit(army, unit.number(), held -> held.withStands(held.stands() + added));
            left -= added;
        }
        for (int units = (left + usualUnit - 1) / usualUnit; units > 0; units--) {
            Seq<Integer> sizes = army.commands().map(Command::stands);
            army = OrderOfBattle.add(
                    army,
                    sizes.indexOf(sizes.min().get()),
                    Unit.of(OrderOfBattle.nextNumber(army), troops, left / units));
            left -= left / units;
        }
        return army;
    }
}
