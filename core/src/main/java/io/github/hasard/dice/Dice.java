package io.github.hasard.dice;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/**
 * A roll written in dice notation, such as {@code 2d6+1}, {@code 4d6kh3} or {@code ½Dx10}. Equal by its canonical
 * text, so it may be part of a game's state.
 *
 * <p>A term is {@code NdS}, {@code dS}, {@code d%}, {@code ND} (six sides), {@code ½D} (a d6 halved and rounded up),
 * {@code D66} (two d6 read as tens and units), {@code NdF}, <code>Nd{2,3,3}</code> (any faces), {@code (d4)d6} (a rolled
 * number of dice) or <code>{d8,d6}</code> (a mixed pool). It may go on, in this order, with {@code ro} or {@code rr}
 * (reroll once, or until it stands), {@code !} (explode), {@code min} and {@code max} (clamp each die), any of {@code kh
 * kl dh dl} (keep or drop), and a comparison (count the dice) with {@code f} (less the failures). Terms and whole
 * numbers combine with {@code + - * x /}, brackets, {@code max min ceil floor}, and a comparison that gives 1 or 0.
 *
 * <p>Real dice are read from left to right: {@code ½D} as the d6's own face, {@code D66} as two d6, and a reroll or an
 * explosion straight after the face that calls for it.
 */
public final class Dice extends Roll<Integer> {
    private final Expression expression;
    private final Seq<String> warnings;
    private volatile Bounds bounds;

    private Dice(Expression expression, Seq<String> warnings) {
        this.expression = expression;
        this.warnings = warnings;
        this.bounds = expression.bounds();
    }

    /**
     * Reads the notation, in either case. Whatever is accepted has exact odds that take at most a few seconds, so the
     * text may come from a user. A die that explodes is thrown three more times at most, unless the text gives a depth.
     *
     * @throws DiceException naming the cause and the position, if the text is malformed, could overflow an int, or is
     *     over a limit on length, depth or work
     */
    public static Dice parse(String notation) {
        return parse(notation, NotedDie.USUAL_DEPTH);
    }

    /**
     * As {@link #parse(String)}, with a die that explodes thrown {@code depth} more times at most. The canonical text
     * holds the depth, as in {@code d6!depth5}.
     *
     * @throws DiceException also unless the depth is from 0 to 100
     */
    public static Dice parse(String notation, int depth) {
        if (depth < 0 || depth > Limits.MAX_EXPLOSIONS) {
            throw new DiceException(
                    "The depth must be from 0 to the limit of " + Limits.MAX_EXPLOSIONS + ", not " + depth + ".");
        }
        Notation.Parsed parsed = Notation.parse(notation, depth);
        return new Dice(parsed.expression(), parsed.warnings());
    }

    /** A fixed number, which needs no dice. */
    public static Dice of(int constant) {
        return new Dice(Expression.constant(constant), Array.empty());
    }

    /** The least total that can be thrown. */
    public int min() {
        return (int) exactBounds().min();
    }

    /** The greatest total that can be thrown. */
    public int max() {
        return (int) exactBounds().max();
    }

    /**
     * The most dice that a throw can take, with every explosion. A D66 is one die, and so is a die that is rerolled
     * once; one that is rerolled until it stands counts as the whole throws that this takes on average.
     */
    public long mostDice() {
        return expression.extent().dice();
    }

    /** The sides of the largest die: 66 for a D66, and 0 if there is no die. */
    public int mostSides() {
        return expression.extent().sides();
    }

    /** The chance that some die would have exploded again but for the depth: 1/1296 for {@code d6!}. */
    public Fraction chanceCutShort() {
        return Fraction.ONE.minus(expression.extent().uncut().get());
    }

    /** How it was understood, for people: "how many of 2 ten-sided dice show 10 or more". The wording may change. */
    public String inWords() {
        return expression.phrase().words();
    }

    /**
     * Sentences for people about what was valid as typed but probably not meant, such as {@code 2d6>=7}, which counts
     * dice. The wording may change.
     */
    public Seq<String> warnings() {
        return warnings;
    }

    /** Only the odds can tell whether totals are ever equal, or what a mixed pool can count. */
    private Bounds exactBounds() {
        Bounds known = bounds;
        if (!known.exact()) {
            Distribution<Integer> odds = distribution();
            known = new Bounds(odds.outcomeAt(0), odds.outcomeAt(odds.size() - 1), true);
            bounds = known;
        }
        return known;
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
        return expression.phrase().text();
    }
}
