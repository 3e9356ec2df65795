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
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.vavr.collection.Seq;

/**
 * A new unit joins the command that its owner picks.
 *
 * @param newcomer whether a card brings it to the opponent, so that the rest of the condition can act on it
 */
public record Join(Side side, Troops troops, int stands, boolean newcomer)
        implements Decide<World, BattleMove.ChooseCommand> {
    public static final Declaration<Join> DECISION = Declaration.of("join", Join.class)
            .field("troops", Join::troops, Forms.TROOPS)
            .field("stands", Join::stands, Forms.STANDS);

    @Override
    public Seat seat(World world) {
        return side.seat();
    }

    @Override
    public String prompt(World world) {
        return "Choose a command for " + Prose.count(stands, "stand") + " of " + troops.name();
    }

    @Override
    public Description question(World world) {
        return DECISION.describe(this);
    }

    @Override
    public Seq<BattleMove.ChooseCommand> moves(World world) {
        return OrderOfBattle.commands(side, world.army(side));
    }

    @Override
    public World decided(World world, BattleMove.ChooseCommand move, Flow<World> flow) {
        int command = move.index();
        Army army = world.army(side);
        Unit unit = Unit.of(OrderOfBattle.nextNumber(army), troops, stands);
        flow.emit(new BattleEvent.UnitJoined(
                side, unit, army.commands().get(command).leader()));
        World joined = world.with(side, OrderOfBattle.add(army, command, unit));
        return newcomer ? joined.with(world.focus().andNewcomer(unit.number())) : joined;
    }
}
