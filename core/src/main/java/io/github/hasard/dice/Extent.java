package io.github.hasard.dice;

import java.util.function.Supplier;

/**
 * The dice that a piece of notation throws.
 *
 * @param dice the most that it can throw, as {@link Dice#mostDice} counts them
 * @param sides those of the largest
 * @param uncut works out the chance that no explosion is cut short
 */
record Extent(long dice, int sides, Supplier<Fraction> uncut) {
    static final Extent NONE = new Extent(0, 0, () -> Fraction.ONE);

    Extent plus(Extent other) {
        return new Extent(
                dice + other.dice,
                Math.max(sides, other.sides),
                () -> uncut.get().times(other.uncut.get()));
    }

    /** These dice, thrown as many times as the count says, and the count's own. */
    Extent times(Expression count) {
        return count.extent().plus(new Extent(dice * count.bounds().max(), sides, () -> {
            Fraction once = uncut.get();
            return once.equals(Fraction.ONE)
                    ? once
                    : Exploding.neverCut(count.roll().distribution(), once);
        }));
    }
}
