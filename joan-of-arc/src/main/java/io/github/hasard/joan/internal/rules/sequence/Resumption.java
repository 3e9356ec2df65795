package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/**
 * Begins a battle from a user's position. What the position leaves unplaced is set up first, as usual.
 *
 * @param start what each seat holds, beside the cards already in its hand
 * @param turn whose turn it is; with none, the next round begins
 */
public record Resumption(Array<Purse> start, Option<Seat> turn) implements Step<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        World next = Opening.setUp(world, start, flow);
        flow.then(turn.isEmpty() ? new Council() : new RestOfRound(turn.get()));
        return next;
    }

    /** A player who has an order on the board is in mid-turn, so what happens as a turn begins is past. */
    private record RestOfRound(Seat seat) implements Step<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            boolean begun = world.clock().orders().exists(order -> order.seat().equals(seat));
            flow.then(begun ? new PlayerTurn.Continue(seat, 0) : new PlayerTurn.Begin(seat));
            world.turnOrder().dropUntil(seat::equals).tail().forEach(later -> flow.then(new PlayerTurn.Begin(later)));
            flow.then(new Camp());
            return world.with(world.clock().turnOf(seat));
        }
    }
}
