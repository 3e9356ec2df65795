package io.github.hasard.edward.internal.rules.muster;

import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.vavr.collection.Seq;

/** A new unit joins the command that its owner picks. The opponent's become the condition's newcomers. */
public record Join(Side side, Troops troops, int stands) implements Ask<World> {
    @Override
    public Seat seat(World world) {
        return side.seat();
    }

    @Override
    public String prompt(World world) {
        return "Choose a command for " + Prose.count(stands, "stand") + " of " + troops.name();
    }

    @Override
    public Seq<BattleMove.ChooseCommand> moves(World world) {
        return OrderOfBattle.commands(side, world.army(side));
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        int command = ((BattleMove.ChooseCommand) move).index();
        Army army = world.army(side);
        Unit unit = Unit.of(OrderOfBattle.nextNumber(army), troops, stands);
        flow.emit(new BattleEvent.UnitJoined(
                side, unit, army.commands().get(command).leader()));
        World joined = world.with(side, OrderOfBattle.add(army, command, unit));
        boolean byCard = side == Side.OPPONENT && world.battle().card().isDefined();
        return byCard ? joined.with(world.focus().andNewcomer(unit.number())) : joined;
    }
}
