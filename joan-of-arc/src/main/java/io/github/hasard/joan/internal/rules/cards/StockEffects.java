package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Pick;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.battle.BattleMove.Recolour;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.internal.rules.stock.LegendCards;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The effects on a player's orders, tokens and cards. */
public final class StockEffects {

    private StockEffects() {}

    public record Gain(Purse amount) implements Effect<World> {

        @Override
        public World run(World world, Flow<World> flow) {
            return Stock.gain(world, Focus.of(world).seat(), amount, flow);
        }

        @Override
        public String describe() {
            return "gain " + Words.amount(amount);
        }
    }

    /** Takes the amount if the player has it. */
    public record Lose(Purse amount) implements Usable {

        @Override
        public boolean isPossible(World world, Focus on) {
            return Stock.affords(world, on.seat(), amount);
        }

        @Override
        public World run(World world, Flow<World> flow) {
            Focus on = Focus.of(world);
            return isPossible(world, on) ? Stock.pay(world, on.seat(), amount, "upkeep", flow) : world;
        }

        @Override
        public String describe() {
            return "lose " + Words.amount(amount);
        }
    }

    /** The first enemy who has an order loses one, a grey one if they can. */
    public record EnemyLosesOrder() implements Effect<World> {

        @Override
        public World run(World world, Flow<World> flow) {
            for (Order order : Order.values()) {
                for (Seat enemy :
                        world.scenario().seatsOf(Focus.of(world).side().enemy())) {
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

    public record ChangeOrder(Option<Order> from, Option<Order> to) implements Usable, Decide<World, Recolour> {

        @Override
        public boolean isPossible(World world, Focus on) {
            return !changes(world, on.seat()).isEmpty();
        }

        @Override
        public Seat seat(World world) {
            return Focus.of(world).seat();
        }

        @Override
        public String prompt(World world) {
            return "Change an order";
        }

        @Override
        public Description question(World world) {
            return Decisions.CHANGE_ORDER.describe(this);
        }

        @Override
        public Seq<Recolour> moves(World world) {
            return changes(world, seat(world));
        }

        @Override
        public World decided(World world, Recolour change, Flow<World> flow) {

            World less = Stock.pay(world, seat(world), Purse.of(1, change.from().resource()), "exchange", flow);
            return Stock.gain(less, seat(world), Purse.of(1, change.to().resource()), flow);
        }

        @Override
        public String describe() {
            return "change one " + from.map(order -> Words.title(order) + " ").getOrElse("") + "order to "
                    + to.map(Words::title).getOrElse("another colour");
        }

        private Seq<Recolour> changes(World world, Seat seat) {
            var menu = new Menu<Recolour>();
            for (Order old : among(from)) {
                for (Order order : among(to)) {
                    if (order != old && world.stock(seat, old.resource()) > 0) {
                        menu.add(new Recolour(old, order));
                    }
                }
            }
            return menu.list();
        }

        private static Order[] among(Option<Order> only) {
            return only.isDefined() ? new Order[] {only.get()} : Order.values();
        }
    }

    /** Takes a card from the discards, which everyone can see, so that no hand is given away. */
    public record PickLegend() implements Usable, Decide<World, Pick> {

        @Override
        public boolean isPossible(World world, Focus on) {
            return !world.note(LegendCards.Discards.class).cards().isEmpty();
        }

        @Override
        public Seat seat(World world) {
            return Focus.of(world).seat();
        }

        @Override
        public String prompt(World world) {
            return "Take a discarded Legend card";
        }

        @Override
        public Description question(World world) {
            return Decisions.PICK_LEGEND.describe(this);
        }

        @Override
        public Seq<Pick> moves(World world) {
            return world.note(LegendCards.Discards.class).cards().distinct().map(Pick::new);
        }

        @Override
        public World decided(World world, Pick move, Flow<World> flow) {
            return LegendCards.recover(world, seat(world), move.text(), flow);
        }

        @Override
        public String describe() {
            return "take a discarded Legend card";
        }
    }
}
