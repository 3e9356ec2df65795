package io.github.hasard.joan.power;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Pick;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.BattleMove.Recolour;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.round.Orders;
import io.github.hasard.joan.stock.Legends;
import io.github.hasard.joan.stock.Stock;
import io.github.hasard.joan.text.Words;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The effects on a player's orders, tokens and cards. */
final class StockEffects {

    private StockEffects() {}

    record Gain(Purse amount) implements Effect<World> {

        @Override
        public World run(World world, Flow<World> flow) {
            return Stock.gain(world, Spotlight.of(world).seat(), amount, flow);
        }

        @Override
        public String describe() {
            return "gain " + Words.amount(amount);
        }
    }

    /** Takes the amount if the player has it. */
    record Lose(Purse amount) implements Deed {

        @Override
        public boolean isPossible(World world, Spotlight on) {
            return Stock.affords(world, on.seat(), amount);
        }

        @Override
        public World run(World world, Flow<World> flow) {
            Spotlight on = Spotlight.of(world);
            return isPossible(world, on) ? Stock.pay(world, on.seat(), amount, "upkeep", flow) : world;
        }

        @Override
        public String describe() {
            return "lose " + Words.amount(amount);
        }
    }

    /** The first enemy who has an order loses one, a grey one if they can. */
    record EnemyLosesOrder() implements Effect<World> {

        @Override
        public World run(World world, Flow<World> flow) {
            for (Order order : Order.values()) {
                for (Seat enemy :
                        world.scenario().seatsOf(Spotlight.of(world).side().enemy())) {
                    if (world.stock(enemy, order.resource()) > 0) {
                        return Stock.pay(world, enemy, Purse.of(1, order.resource()), "intrigue", flow);
                    }
                }
            }
            flow.emit(new NothingFollowed());
            return world;
        }

        @Override
        public String describe() {
            return "an enemy loses an order";
        }
    }

    record ChangeOrder(Option<Order> from, Option<Order> to) implements Deed, Ask<World> {

        @Override
        public boolean isPossible(World world, Spotlight on) {
            return !changes(world, on.seat()).isEmpty();
        }

        @Override
        public Seat seat(World world) {
            return Spotlight.of(world).seat();
        }

        @Override
        public String prompt(World world) {
            return "Change an order";
        }

        @Override
        public Seq<Recolour> moves(World world) {
            return changes(world, seat(world));
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            var change = (Recolour) move;
            World less = Stock.pay(world, seat(world), Purse.of(1, change.from().resource()), "exchange", flow);
            return Stock.gain(less, seat(world), Purse.of(1, change.to().resource()), flow);
        }

        @Override
        public String describe() {
            return "change one " + from.map(order -> Words.title(order) + " ").getOrElse("") + "order to "
                    + to.map(Words::title).getOrElse("another colour");
        }

        private List<Recolour> changes(World world, Seat seat) {
            return among(from)
                    .filter(old -> world.stock(seat, old.resource()) > 0)
                    .flatMap(old -> among(to).remove(old).map(order -> new Recolour(old, order)));
        }

        private static List<Order> among(Option<Order> only) {
            return only.isDefined() ? List.of(only.get()) : List.of(Order.values());
        }
    }

    /** Takes a card from the discards, which everyone can see, so that no hand is given away. */
    record PickLegend() implements Deed, Ask<World> {

        @Override
        public boolean isPossible(World world, Spotlight on) {
            return !world.note(Legends.Discards.class).cards().isEmpty();
        }

        @Override
        public Seat seat(World world) {
            return Spotlight.of(world).seat();
        }

        @Override
        public String prompt(World world) {
            return "Take a discarded Legend card";
        }

        @Override
        public Seq<Pick> moves(World world) {
            return world.note(Legends.Discards.class).cards().distinct().map(Pick::new);
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            return Legends.recover(world, seat(world), move.text(), flow);
        }

        @Override
        public String describe() {
            return "take a discarded Legend card";
        }
    }

    /** A Reactivation that costs no order, near the unit. */
    record FreeOrder(int within) implements Deed, Ask<World> {

        @Override
        public boolean isPossible(World world, Spotlight on) {
            return on.standingSelf(world).isDefined();
        }

        @Override
        public Seat seat(World world) {
            return Spotlight.of(world).seat();
        }

        @Override
        public String prompt(World world) {
            return "Give the free order";
        }

        @Override
        public Seq<GiveOrder> moves(World world) {
            Option<Area> here = Spotlight.of(world).standingSelf(world).map(Piece::at);
            return world.scenario()
                    .board()
                    .areas()
                    .filter(area -> here.exists(at -> world.steps(at, area) <= within)
                            && Orders.commands(world, seat(world), area))
                    .map(area -> new GiveOrder(Order.REACTIVATION, area));
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            return Orders.carryOut(world, seat(world), (GiveOrder) move, flow);
        }

        @Override
        public String describe() {
            return "give a free Reactivation order within " + within + " areas";
        }
    }
}
