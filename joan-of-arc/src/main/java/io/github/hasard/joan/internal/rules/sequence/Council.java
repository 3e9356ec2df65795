package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.dice.Deck;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.RoundEvent.RoundBegan;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** A round begins: its Round card gives orders, then come upkeep, the War Council, the turns and the Camp. */
public record Council() implements Rolling<World, String> {

    /** The Round cards that are left, and this round's War Council cards. */
    public record Cards(Deck<String> rounds, Seq<String> row) implements Note {

        @Override
        public void mark(World world, Consumer<Marker> out) {
            for (String card : row) {
                String text = world.box().councilCards().get(card).get().text();
                out.accept(new Marker("war-council", Option.none(), Option.none(), card + ": " + text)
                        .with(new Marker.OpenCard(card, text, Option.none())));
            }
        }
    }

    @Override
    public String what(World world) {
        return "The Round card";
    }

    @Override
    public Roll<String> roll(World world) {
        return deck(world).draw();
    }

    @Override
    public World settle(World world, Throw<String> thrown, Flow<World> flow) {
        Purse orders = world.box().roundCards().get(thrown.result()).get();
        World next = world.with(world.clock().nextRound())
                .with(new Cards(deck(world).remove(thrown.result()), List.empty()));
        flow.emit(new RoundBegan(next.clock().round(), thrown.result(), orders));
        Array<Seat> order = next.turnOrder();
        for (int side = 0; side < 2; side++) {
            Seat seat = order.get(side);
            if (order.size() == 2) {
                next = Stock.add(next, seat, orders);
            } else {
                flow.then(new Sharing(seat, orders, List.empty()));
            }
        }
        flow.then(new Upkeep());
        flow.then(new WarCouncil());
        for (Seat seat : order) {
            flow.then(new PlayerTurn.Begin(seat));
        }
        flow.then(new Camp());
        return next;
    }

    private static Deck<String> deck(World world) {
        Deck<String> left = world.note(Cards.class).rounds();
        return left.isEmpty() ? world.box().roundDeck() : left;
    }

    /** Once-a-round abilities are readied, and upkeep powers fire. */
    private record Upkeep() implements Step<World> {

        @Override
        public World run(World world, Flow<World> flow) {
            World next = world;
            for (Piece piece : world.everyPiece()) {
                next = piece.history().isPassing()
                        ? next.with(piece.with(piece.history().nextRound()))
                        : next;
            }
            next.raise(new Moments.Upkeep(next.round()), flow);
            return next;
        }
    }
}
