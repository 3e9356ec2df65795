package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.cards.Usable;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A Reactivation that costs no order, near the unit. */
public record FreeOrder(int within) implements Usable, Decide<World, GiveOrder> {

    @Override
    public boolean isPossible(World world, Focus on) {
        return on.standingSelf(world).isDefined();
    }

    @Override
    public Seat seat(World world) {
        return Focus.of(world).seat();
    }

    @Override
    public String prompt(World world) {
        return "Give the free order";
    }

    @Override
    public Description question(World world) {
        return Decisions.FREE_ORDER.describe(this);
    }

    @Override
    public Seq<GiveOrder> moves(World world) {
        Option<Area> here = Focus.of(world).standingSelf(world).map(Piece::at);
        return world.scenario()
                .board()
                .areas()
                .filter(area ->
                        here.exists(at -> world.steps(at, area) <= within) && Orders.commands(world, seat(world), area))
                .map(area -> new GiveOrder(Order.REACTIVATION, area));
    }

    @Override
    public World decided(World world, GiveOrder order, Flow<World> flow) {
        return Orders.carryOut(world, seat(world), order, flow);
    }

    @Override
    public String describe() {
        return "give a free Reactivation order within " + within + " areas";
    }
}
