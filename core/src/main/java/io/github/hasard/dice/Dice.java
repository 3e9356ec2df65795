package io.github.hasard.dice;

import org.jspecify.annotations.Nullable;

/**
 * A roll written in dice notation, such as {@code 2d6+1}, {@code 4d6kh3} or {@code ½Dx10}. Equal by its canonical
 * text, so it may be part of a game's state.
 *
 * <p>A term is {@code NdS}, {@code dS}, {@code d%}, {@code ND} (six sides), {@code ½D} (a d6 halved and rounded up) or
 * {@code D66} (two d6 read as tens and units). It may go on, in this order, with {@code roR} (reroll each R once), one
 * of {@code khK klK dhK dlK} (keep or drop), and {@code >=T} (count the dice). Terms and whole numbers combine with
 * {@code + - * x} and brackets.
 *
 * <p>Real dice are read from left to right: {@code ½D} as the d6's own face, {@code D66} as two d6, and a reroll
 * straight after the face that it replaces.
 */
public final class Dice extends Roll<Integer> {
    private final Expression expression;

    private Dice(Expression expression) {
        this.expression = expression;
    }

    /**
     * Reads the notation, in either case. Whatever is accepted has exact odds that take at most a few seconds, so the
     * text may come from a user.
     *
     * @throws DiceException naming the cause and the position, if the text is malformed, could overflow an int, or is
     *     over a limit on length, depth or work
     */
    public static Dice parse(String notation) {
        return new Dice(Notation.parse(notation));
    }

    /** A fixed number, which needs no dice. */
    public static Dice of(int constant) {
        return new Dice(Expression.constant(constant));
    }

    /** The least total that can be thrown. */
    public int min() {
        return (int) expression.min();
    }

    /** The greatest total that can be thrown. */
    public int max() {
        return (int) expression.max();
    }

    @Override
    public Distribution<Integer> distribution() {
        return expression.roll().distribution();
    }

    @Override
    public boolean isCertain() {
        return expression.roll().isCertain();
    }

    @Override
    Integer resolve(Source source) {
        return expression.roll().resolve(source);
    }

    @Override
    Distribution<Traced<Integer>> traced() {
        return expression.roll().traced();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dice that && toString().equals(that.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** The canonical text, which parses back. Wargame spellings are kept, so {@code 2D} is not {@code 2d6}. */
    @Override
    public String toString() {
        return expression.text();
    }
}
