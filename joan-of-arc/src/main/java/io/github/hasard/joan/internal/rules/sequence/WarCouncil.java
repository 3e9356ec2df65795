package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.battle.BattleMove.Counsel;
import io.github.hasard.joan.battle.RoundEvent.CouncilDealt;
import io.github.hasard.joan.battle.RoundEvent.CouncilTaken;
import io.github.hasard.joan.internal.rules.cards.Aiming;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A row of cards is dealt, and each player takes the benefit of one. The cards stay, so two may choose the same. */
record WarCouncil() implements Rolling<World, Seq<String>> {

    @Override
    public String what(World world) {
        return "The War Council cards";
    }

    @Override
    public Roll<Seq<String>> roll(World world) {
        return world.box().councilDeck().draw(world.box().basics().warCouncilRow());
    }

    @Override
    public World settle(World world, Throw<Seq<String>> thrown, Flow<World> flow) {
        Array<String> row = Array.empty();
        for (String card : thrown.result()) {
            row = Lists.has(row, card) ? row : row.append(card);
        }
        flow.emit(new CouncilDealt(row));
        for (Seat seat : world.turnOrder()) {
            flow.then(new Choosing(seat, Option.none()));
        }
        return world.with(new Council.Cards(world.note(Council.Cards.class).rounds(), row));
    }

    /** @param first the card already chosen, when this is the second choice that Tactical Advantage buys */
    private record Choosing(Seat seat, Option<String> first) implements Offer<Counsel> {

        @Override
        public Seat seat(World world) {
            return seat;
        }

        @Override
        public String prompt(World world) {
            return first.isEmpty()
                    ? "Choose a War Council card"
                    : "Spend Scheme Points on a second War Council card, or pass";
        }

        @Override
        public Description question(World world) {
            return Decisions.WAR_COUNCIL.describe(
                    first.map(card -> price(world)).getOrElse(Purse.empty()));
        }

        @Override
        public Array<Counsel> offers(World world) {
            var menu = new Menu<Counsel>();
            for (String card : world.note(Council.Cards.class).row()) {
                if (first.isEmpty() || (!first.contains(card) && Stock.affords(world, seat, price(world)))) {
                    menu.add(new Counsel(card));
                }
            }
            return menu.list();
        }

        @Override
        public Seq<Move> moves(World world) {
            return first.isEmpty() ? Seq.narrow(offers(world)) : Offer.super.moves(world);
        }

        @Override
        public World decided(World world, Counsel counsel, Flow<World> flow) {
            World paid = first.isEmpty() ? world : Stock.pay(world, seat, price(world), "tactical-advantage", flow);
            flow.emit(new CouncilTaken(seat, counsel.card()));
            flow.then(Aiming.of(
                    seat, world.box().councilCards().get(counsel.card()).get().effect()));
            if (first.isEmpty() && world.scenario().schemes().isDefined()) {
                flow.then(new Choosing(seat, Option.some(counsel.card())));
            }
            return paid;
        }

        private static Purse price(World world) {
            return world.scenario().schemes().get().tacticalAdvantage();
        }
    }
}
