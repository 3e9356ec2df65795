package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.vavr.collection.Seq;

/** The rear guard of revision 1, kept for its records: Edward fixes each command's turn beforehand, in the open. */
record OrderOfMarch(Seq<Integer> placed) implements Ask<World> {
    static boolean isFixedBeforehand(World world) {
        return world.figures().setup().revision() == 1;
    }

    @Override
    public Seat seat(World world) {
        return Side.EDWARD.seat();
    }

    @Override
    public String prompt(World world) {
        return "Choose the command that enters on turn " + (placed.size() + 1);
    }

    @Override
    public Seq<BattleMove.ChooseCommand> moves(World world) {
        return OrderOfBattle.commands(Side.EDWARD, world.army(Side.EDWARD))
                .filter(pick -> !placed.contains(pick.index()));
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        int picked = ((BattleMove.ChooseCommand) move).index();
        flow.then(new OrderOfMarch(placed.append(picked)));
        return Deployments.change(
                world,
                index -> index == picked,
                flow,
                command -> command.withDeployment(Deployment.COLUMN).withArrivalTurn(placed.size() + 1));
    }
}
