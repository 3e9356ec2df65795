package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.ScenarioEvent.InitiativeTaken;
import io.github.hasard.joan.battle.ScenarioMove.TakeInitiative;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** With four players, one player a round may discard an order to play first in the next. */
public record Initiative() implements SpecialRule {

    record Claim(Option<Seat> seat) implements Note {

        @Override
        public void mark(World world, Consumer<Marker> out) {
            seat.forEach(it -> out.accept(new Marker("initiative", Option.none(), Option.none(), it.name())));
        }
    }

    @Override
    public World setUp(World world, Flow<World> flow) {
        return world.with(new Claim(Option.none()));
    }

    @Override
    public void turnMoves(World world, Seat seat, Menu menu) {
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
    public Option<World> play(World world, Seat seat, Move move, Flow<World> flow) {
        if (!(move instanceof TakeInitiative take)) {
            return Option.none();
        }
        World paid = Stock.pay(world, seat, Purse.of(1, take.order().resource()), "initiative", flow);
        flow.emit(new InitiativeTaken(seat));
        return Option.some(paid.with(new Claim(Option.some(seat))));
    }

    @Override
    public World campEnds(World world, Flow<World> flow) {
        return world.note(Claim.class)
                .seat()
                .map(seat -> world.with(world.clock().withFirst(seat)).with(new Claim(Option.none())))
                .getOrElse(world);
    }
}
