package io.github.hasard.edward.campaign;

/** A card's rank. */
public enum Rank {
    TWO,
    THREE,
    FOUR,
    FIVE,
    SIX,
    SEVEN,
    EIGHT,
    NINE,
    TEN,
    JACK,
    QUEEN,
    KING,
    ACE;

    /** Whether it is 2 to 10. The others are events in every region. */
    public boolean isNumbered() {
        return compareTo(JACK) < 0;
    }

    /** As on the card: 2 to 10, J, Q, K or A. */
    @Override
    public String toString() {
        return isNumbered() ? String.valueOf(ordinal() + 2) : name().substring(0, 1);
    }
}
