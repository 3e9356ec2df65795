package io.github.hasard.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Cards turned up without replacement until a wanted one shows, which is the result. */
final class DrawUntil<C> extends Roll<C> {
    private final List<Face<C>> deck;
    private final Predicate<? super C> wanted;

    DrawUntil(List<Face<C>> deck, Predicate<? super C> wanted) {
        this.deck = deck;
        this.wanted = wanted;
    }

    @Override
    C resolve(Source source) {
        List<Face<C>> left = new ArrayList<>(deck);
        Sides<C> sides = new Sides.Listed<>("the deck", left);
        while (true) {
            C card = left.remove(source.pick(sides)).value();
            if (wanted.test(card)) {
                return card;
            }
        }
    }

    /** Each wanted card is as likely as any other to come first, whatever lies above it. */
    @Override
    Distribution<Traced<C>> traced() {
        return new Hand<>(deck, 1)
                .traced()
                .relabel(way -> new Traced<>(way.result().head(), way.trace()))
                .given(way -> wanted.test(way.result()));
    }

    @Override
    public boolean isCertain() {
        return false;
    }

    @Override
    public String toString() {
        long stops = deck.stream().filter(face -> wanted.test(face.value())).count();
        return "cards until one of the " + stops + " wanted, in a deck of " + deck.size();
    }
}
