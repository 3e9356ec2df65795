package io.github.hasard.dice;

import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Cards that chance draws from: an immutable multiset, never a shuffled list, so there is no order to leak.
 *
 * <p>Decks with the same cards and labels are equal and draw alike, however they were built. Drawing does not change
 * the deck: {@link #remove} the card afterwards.
 *
 * @param <C> the type of the cards
 */
public final class Deck<C> {
    private final List<Face<C>> cards;
    private final Function<? super C, String> labeller;

    private Deck(List<Face<C>> cards, Function<? super C, String> labeller) {
        this.cards = cards;
        this.labeller = labeller;
    }

    /** These cards, repeats included, labelled as the faces of {@link Die#of(String, Iterable)} are. */
    public static <C> Deck<C> of(Iterable<C> cards) {
        return of(cards, Face::defaultLabel);
    }

    /**
     * These cards, labelled by a function.
     *
     * @throws DiceException if a label is empty or has a space or a comma, or different cards have labels that differ
     *     only in case or not at all
     */
    public static <C> Deck<C> of(Iterable<C> cards, Function<? super C, String> labeller) {
        List<Face<C>> labelled = Face.labelled(cards, labeller);
        Collections.sort(labelled);
        return new Deck<>(labelled, labeller);
    }

    /** How many cards there are. */
    public int size() {
        return cards.size();
    }

    /** Whether there are none. */
    public boolean isEmpty() {
        return cards.isEmpty();
    }

    /** How many copies of the card there are. */
    public int count(C card) {
        int count = 0;
        for (Face<C> face : cards) {
            count += face.value().equals(card) ? 1 : 0;
        }
        return count;
    }

    /** Every card, repeats included: in natural order if they are comparable, and otherwise by label. */
    public Seq<C> cards() {
        return Face.values(cards);
    }

    /**
     * The deck without one copy of the card.
     *
     * @throws DiceException if it has none
     */
    public Deck<C> remove(C card) {
        return removeAll(List.of(card));
    }

    /**
     * The deck without one copy of a card for each time that it is listed.
     *
     * @throws DiceException if it has too few
     */
    public Deck<C> removeAll(Iterable<? extends C> removed) {
        List<Face<C>> fewer = new ArrayList<>(cards);
        for (C card : removed) {
            int index = 0;
            while (index < fewer.size() && !fewer.get(index).value().equals(card)) {
                index++;
            }
            if (index == fewer.size()) {
                throw new DiceException("The deck has no " + Text.quote(labeller.apply(card)) + " to remove.");
            }
            fewer.remove(index);
        }
        return new Deck<>(fewer, labeller);
    }

    /**
     * The deck with one more copy of the card.
     *
     * @throws DiceException if its label is not a single word, or is another card's
     */
    public Deck<C> add(C card) {
        Face<C> added = Face.labelled(card, labeller.apply(card));
        for (Face<C> face : cards) {
            if (face.label().equalsIgnoreCase(added.label()) && !face.value().equals(card)) {
                throw added.clash();
            }
        }
        int found = Collections.binarySearch(cards, added);
        List<Face<C>> more = new ArrayList<>(cards);
        more.add(found < 0 ? -found - 1 : found, added);
        return new Deck<>(more, labeller);
    }

    /** The cards that pass the test. */
    public Deck<C> filter(Predicate<? super C> test) {
        List<Face<C>> kept = new ArrayList<>(cards);
        kept.removeIf(face -> !test.test(face.value()));
        return new Deck<>(kept, labeller);
    }

    /**
     * One card at random.
     *
     * @throws DiceException if the deck is empty
     */
    public Roll<C> draw() {
        return draw(1).map(Seq::head);
    }

    /**
     * A hand of {@code n} cards, without replacement. It is unordered, so its cards come in the order of {@link
     * #cards()}; the throw's faces are in the order drawn.
     *
     * @throws DiceException if {@code n} is negative or the deck has fewer cards
     */
    public Roll<Seq<C>> draw(int n) {
        if (n < 0 || n > size()) {
            throw new DiceException("Cannot draw " + Text.plural(n, "card") + " from a deck of " + size() + ".");
        }
        return new Hand<>(cards, n);
    }

    /**
     * Turns up cards until a wanted one shows, which is the result. The throw's faces are all the cards turned up.
     *
     * @throws DiceException if no card is wanted
     */
    public Roll<C> drawUntil(Predicate<? super C> wanted) {
        if (cards.stream().noneMatch(face -> wanted.test(face.value()))) {
            throw new DiceException("The draw would never stop: none of the deck's cards is wanted.");
        }
        return new DrawUntil<>(cards, wanted);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Deck<?> that && cards.equals(that.cards);
    }

    @Override
    public int hashCode() {
        return cards.hashCode();
    }

    /** As in "[ace, king, king]". */
    @Override
    public String toString() {
        return cards.stream().map(Face::label).collect(Collectors.joining(", ", "[", "]"));
    }
}
