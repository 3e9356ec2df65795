package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.ScenarioEvent.InitiativeTaken;
import io.github.hasard.joan.battle.ScenarioMove.TakeInitiative;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** With four players, one player a round may discard an order to play first in the next. */
public record Initiative() implements SpecialRule.AddsTurnMoves {

    record Claim(Option<Seat> seat) implements Note {

        @Override
        public void mark(World world, Consumer<Marker> out) {
            seat.forEach(it -> out.accept(
                    new Marker("initiative", Option.none(), Option.none(), it.name()).with(new Marker.OfSeat(it))));
        }
    }

    @Override
    public String words() {
        return "With four players, one player a round may discard an order to claim the initiative.";
    }

    @Override
    public Seq<Hook<World>> hooks() {
        return List.of(Hook.on(
                Moments.CampEnds.class,
                "That player plays first in the next round.",
                (world, now) -> world.note(Claim.class)
                        .seat()
                        .<Effect<World>>map(Handover::new)
                        .getOrElse(Effect.nothing())));
    }

    @Override
    public World lay(World world) {
        return world.with(new Claim(Option.none()));
    }

    @Override
    public void turnMoves(World world, Seat seat, Menu<Move> menu) {
        if (world.scenario().seats().size() > 2
                && world.note(Claim.class).seat().isEmpty()) {
            for (Order order : Order.values()) {
                if (world.stock(seat, order.resource()) > 0) {
                    menu.add(new TakeInitiative(order));
                }
            }
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(TakeInitiative.class, Initiative::claim);
    }

    private static World claim(Seat seat, World world, TakeInitiative take, Flow<World> flow) {
        World paid = Stock.pay(world, seat, Purse.of(1, take.order().resource()), "initiative", flow);
        flow.emit(new InitiativeTaken(seat));
        return paid.with(new Claim(Option.some(seat)));
    }

    private record Handover(Seat seat) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            return world.with(world.clock().withFirst(seat)).with(new Claim(Option.none()));
        }

        @Override
        public String describe() {
            return Words.player(seat) + " takes the First Player token";
        }
    }
}
