package io.github.hasard.edward.campaign;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * A playing card, written as its rank and the initial of its suit: 5H, 10C, QS.
 *
 * @param suit the region that its suit stands for
 */
public record Card(Rank rank, Region suit) implements Json.Writable {
    /** All 52, by rank and then by suit. */
    public static final Seq<Card> PACK =
            Array.of(Rank.values()).flatMap(rank -> Array.of(Region.values()).map(suit -> new Card(rank, suit)));

    /**
     * The card that a text such as 5H or 5♥ names.
     *
     * @throws IllegalArgumentException if the text names no card
     */
    public static Card parse(String text) {
        return Names.find(
                        text.replace('♣', 'C')
                                .replace('♦', 'D')
                                .replace('♥', 'H')
                                .replace('♠', 'S'),
                        PACK,
                        Card::toString)
                .getOrElseThrow(() -> new IllegalArgumentException("Unknown card " + Names.quote(text)
                        + ". Write a rank (2 to 10, J, Q, K or A) and a suit (C, D, H or S), such as 5H."));
    }

    /** Whether it is the event when drawn for a battle in a region, or is passed over. */
    public boolean appliesIn(Region region) {
        return !rank.isNumbered() || suit == region;
    }

    /** Which of the 40 events it is: a numbered card's own name, or J, Q, K or A. */
    public String event() {
        return rank.isNumbered() ? toString() : rank.toString();
    }

    @Override
    public Json toJson() {
        return Json.of(toString());
    }

    @Override
    public String toString() {
        return rank.toString() + suit.suit();
    }
}
