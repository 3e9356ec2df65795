package io.github.hasard.joan.internal.rules.stock;

import io.github.hasard.dice.Deck;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Secret;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * Each seat's Legend cards, sorted. How many each holds is public, and is in their purse.
 *
 * @param shown the cards of each hand that everyone saw it take
 */
public record Hands(Array<List<String>> cards, Array<List<String>> shown) implements Secret {

    public static Hands empty(int seats) {
        return new Hands(Array.fill(seats, List.empty()), Array.fill(seats, List.empty()));
    }

    public List<String> of(Seat seat) {
        return seat.index() < 0 ? List.empty() : cards.get(seat.index());
    }

    public Hands with(Seat seat, List<String> hand) {
        return new Hands(cards.update(seat.index(), hand.sorted()), shown);
    }

    Hands taking(Seat seat, String card) {
        return new Hands(cards.update(seat.index(), filed(of(seat), card)), shown);
    }

    Hands showing(Seat seat, String card) {
        return new Hands(taking(seat, card).cards, shown.update(seat.index(), seen -> filed(seen, card)));
    }

    /** Sorted cards, with one more in its place. */
    static List<String> filed(List<String> sorted, String card) {
        return sorted.isEmpty() || card.compareTo(sorted.head()) <= 0
                ? sorted.prepend(card)
                : filed(sorted.tail(), card).prepend(sorted.head());
    }

    Hands playing(Seat seat, String card) {
        return new Hands(
                cards.update(seat.index(), Lists.remove(of(seat), card)),
                shown.update(seat.index(), seen -> Lists.remove(seen, card)));
    }

    @Override
    public void mark(World world, Consumer<Marker> out) {
        for (Seat seat : world.scenario().seats()) {
            shown.get(seat.index())
                    .forEach(card -> out.accept(new Marker(
                                    "shown-legend", Option.none(), Option.none(), seat + ": " + card)
                            .with(new Marker.OpenCard(
                                    card, world.box().legend(card).card().text(), Option.some(seat)))));
        }
    }

    @Override
    public int quickHash() {
        int hash = 0;
        for (List<String> hand : cards) {
            for (String card : Lists.each(hand)) {
                hash = 31 * hash + card.hashCode();
            }
        }
        return hash;
    }

    /** The cards that are in none of these hands, and not discarded. */
    public Deck<String> pile(World world) {
        var out = new ArrayList<String>();
        Lists.each(world.note(LegendCards.Discards.class).cards()).forEach(out::add);
        for (List<String> hand : cards) {
            Lists.each(hand).forEach(out::add);
        }
        return world.box().legendDeck().removeAll(out);
    }

    @Override
    public Hands knownTo(Seat seat, World world) {
        return new Hands(seat.watches() ? shown : shown.update(seat.index(), of(seat)), shown);
    }

    @Override
    public Hands imagined(Seat seat, World world, RandomGenerator random) {
        java.util.List<String> unseen = pile(world).cards().toJavaList();
        Hands hands = this;
        for (Seat other : world.scenario().seats()) {
            if (!other.equals(seat)) {
                int count = world.stock(other, Resource.CARDS) - of(other).size();
                hands = hands.with(
                        other,
                        of(other).prependAll(List.fill(count, () -> unseen.remove(random.nextInt(unseen.size())))));
            }
        }
        return hands;
    }
}
