package io.github.hasard.edward.internal.world;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.BattleMove;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.UnaryOperator;

/** Edits to an order of battle. */
public final class OrderOfBattle {
    private OrderOfBattle() {}

    /** A number that no unit of the army has. */
    public static int nextNumber(Army army) {
        return army.units().foldLeft(0, (highest, unit) -> Math.max(highest, unit.number())) + 1;
    }

    /** The index of the command that holds a unit. */
    public static int commandOf(Army army, int unit) {
        return army.commands().indexWhere(command -> command.units().exists(held -> held.number() == unit));
    }

    public static Army changeCommand(Army army, int index, UnaryOperator<Command> change) {
        return army.withCommands(
                army.commands().update(index, change.apply(army.commands().get(index))));
    }

    public static Army changeUnit(Army army, int number, UnaryOperator<Unit> change) {
        return changeCommand(
                army,
                commandOf(army, number),
                command -> command.withUnits(
                        command.units().map(unit -> unit.number() == number ? change.apply(unit) : unit)));
    }

    public static Army add(Army army, int command, Unit unit) {
        return changeCommand(
                army, command, joined -> joined.withUnits(joined.units().append(unit)));
    }

    /** Takes a unit away. Its heroes stay, with its leader. */
    public static Army disband(Army army, Unit unit) {
        return changeCommand(
                army,
                commandOf(army, unit.number()),
                command -> command.withUnits(command.units().filter(held -> held.number() != unit.number()))
                        .withHeroes(command.heroes() + unit.heroes()));
    }

    /** Each of an army's commands, as a move. */
    public static Seq<BattleMove.ChooseCommand> commands(Side side, Army army) {
        return Array.tabulate(army.commands().size(), index -> new BattleMove.ChooseCommand(side, index));
    }

    /** Each of some units, as a move. */
    public static Seq<BattleMove.ChooseUnit> choices(Side side, Seq<Unit> units) {
        return units.map(unit -> new BattleMove.ChooseUnit(side, unit.number()));
    }
}
