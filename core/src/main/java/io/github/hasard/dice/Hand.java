package io.github.hasard.dice;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Cards drawn without replacement from a sorted deck, in which copies of a card are next to each other. */
final class Hand<C> extends Roll<Seq<C>> {
    private static final String SOURCE = "the deck";

    private final List<Face<C>> deck;
    private final int size;

    Hand(List<Face<C>> deck, int size) {
        this.deck = deck;
        this.size = size;
    }

    @Override
    Seq<C> resolve(Source source) {
        if (size == 1) {
            return Array.of(
                    deck.get(source.pick(new Sides.Listed<>(SOURCE, deck))).value());
        }
        List<Face<C>> left = new ArrayList<>(deck);
        Sides<C> sides = new Sides.Listed<>(SOURCE, left);
        List<Face<C>> hand = new ArrayList<>(size);
        while (hand.size() < size) {
            hand.add(left.remove(source.pick(sides)));
        }
        Collections.sort(hand);
        return Face.values(hand);
    }

    @Override
    Distribution<Traced<Seq<C>>> traced() {
        int[] nextKind = new int[deck.size()];
        for (int i = deck.size() - 1; i >= 0; i--) {
            nextKind[i] = i + 1 < deck.size() && deck.get(i).equals(deck.get(i + 1)) ? nextKind[i + 1] : i + 1;
        }
        int hands = 1;
        for (int[] places = firstHand(); advance(places, nextKind); ) {
            Counting.checkListing(++hands, size);
        }
        List<Traced<Seq<C>>> ways = new ArrayList<>(hands);
        BigInteger[] weights = new BigInteger[hands];
        int[] places = firstHand();
        do {
            weights[ways.size()] = weight(places, nextKind);
            ways.add(way(places));
        } while (advance(places, nextKind));
        return Distribution.ofDistinct(ways, Weights.of(weights));
    }

    private int[] firstHand() {
        return IntStream.range(0, size).toArray();
    }

    /** Steps to the next hand that takes the first copies of each of its cards, if there is one. */
    private boolean advance(int[] places, int[] nextKind) {
        for (int c = size - 1; c >= 0; c--) {
            int from = nextKind[places[c]];
            if (from + size - c <= deck.size()) {
                for (int i = c; i < size; i++) {
                    places[i] = from + i - c;
                }
                return true;
            }
        }
        return false;
    }

    /** The product, over the distinct cards, of the ways to choose the copies held. */
    private BigInteger weight(int[] places, int[] nextKind) {
        BigInteger weight = BigInteger.ONE;
        int alike = 0;
        for (int c = 0; c < size; c++) {
            alike = c > 0 && nextKind[places[c]] == nextKind[places[c - 1]] ? alike + 1 : 1;
            weight = weight.multiply(BigInteger.valueOf(nextKind[places[c]] - places[c]))
                    .divide(BigInteger.valueOf(alike));
        }
        return weight;
    }

    private Traced<Seq<C>> way(int[] places) {
        int[] picks = new int[size];
        for (int c = 0; c < size; c++) {
            picks[c] = places[c] - c;
        }
        return new Traced<>(Array.tabulate(size, c -> deck.get(places[c]).value()), Trace.of(picks, size));
    }

    @Override
    public boolean isCertain() {
        return size == 0;
    }

    @Override
    public String toString() {
        return (size == 1 ? "a card" : size + " cards") + " from " + deck.size();
    }
}
