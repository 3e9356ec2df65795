package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.BattleMove.Pass;
import io.github.hasard.joan.battle.ScenarioMove;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * After an order, each other player in turn may react: an opponent with one Interruption, and anyone with what the
 * scenario allows at any time.
 *
 * @param place how many places after the active player the seat now asked sits
 */
public record Reactions(Seat active, int place, boolean interruptible) implements TurnDecision {
    private static final Answers<Reactions, World> ANSWERS = Answers.<Reactions, World>none()
            .on(Pass.class, (asked, world, pass, flow) -> asked.toNextSeat(world, flow))
            .on(GiveOrder.class, Reactions::interrupt)
            .on(ScenarioMove.class, Reactions::special);

    static Reactions after(Seat active) {
        return new Reactions(active, 1, true);
    }

    /** A chance for everyone to do what they may do at any time. */
    public static Reactions ofAll(World world) {
        return new Reactions(world.turnOrder().head(), 0, false);
    }

    @Override
    public Seat seat(World world) {
        Array<Seat> order = world.scenario().turnOrder();
        int index = 0;
        while (order.get(index).index() != active.index()) {
            index++;
        }
        return order.get((index + place) % order.length());
    }

    @Override
    public String prompt(World world) {
        return "React, or pass";
    }

    @Override
    public Description question(World world) {
        return Decisions.REACT.describe(this);
    }

    @Override
    public Seq<Move> moves(World world) {
        Seat seat = seat(world);
        var menu = new Menu<Move>();
        if (interruptible && Side.of(seat) != Side.of(active)) {
            Orders.offer(world, seat, Order.INTERRUPTION, menu);
        }
        world.rulebook().offerAnyTimeMoves(world, seat, menu);
        return Menu.orPass(menu);
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        return ANSWERS.play(this, world, move, flow);
    }

    private World interrupt(World world, GiveOrder order, Flow<World> flow) {
        return toNextSeat(Orders.give(world, seat(world), order, flow), flow);
    }

    private World toNextSeat(World world, Flow<World> flow) {
        if (place + 1 < world.scenario().seats().length()) {
            flow.then(new Reactions(active, place + 1, interruptible));
        }
        return world;
    }

    private World special(World world, ScenarioMove move, Flow<World> flow) {
        World next = world.rulebook().play(world, seat(world), move, flow);
        flow.then(this);
        return next;
    }
}
