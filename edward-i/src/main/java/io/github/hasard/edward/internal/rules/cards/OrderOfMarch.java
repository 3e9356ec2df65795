package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Side;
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

/** The rear guard of revision 1, kept for its records: Edward fixes each command's turn beforehand, in the open. */
record OrderOfMarch(Seq<Integer> placed) implements Decide<World, BattleMove.ChooseCommand> {
    static final Declaration<OrderOfMarch> DECISION = Declaration.of("order-of-march", OrderOfMarch.class)
            .field("turn", asked -> asked.placed().size() + 1, Forms.TURN);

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
    public Description question(World world) {
        return DECISION.describe(this);
    }

    @Override
    public Seq<BattleMove.ChooseCommand> moves(World world) {
        return OrderOfBattle.commands(Side.EDWARD, world.army(Side.EDWARD))
                .filter(pick -> !placed.contains(pick.index()));
    }

    @Override
    public World decided(World world, BattleMove.ChooseCommand move, Flow<World> flow) {
        int picked = move.index();
        flow.then(new OrderOfMarch(placed.append(picked)));
        return Deployments.change(
                world,
                index -> index == picked,
                flow,
                command -> command.withDeployment(Deployment.COLUMN).withArrivalTurn(placed.size() + 1));
    }
}
