package io.github.hasard.dice;

import io.vavr.collection.List;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A parsed piece of notation.
 *
 * @param unrounded its exact value, if it has a division that nothing has yet rounded for good
 */
record Expression(
        Roll<Integer> roll,
        Phrase phrase,
        Bounds bounds,
        Cost cost,
        Extent extent,
        @Nullable Unrounded unrounded) {
    Expression(Roll<Integer> roll, Phrase phrase, Bounds bounds, Cost cost, Extent extent) {
        this(roll, phrase, bounds, cost, extent, null);
    }

    static Expression constant(long value) {
        return new Expression(Roll.always((int) value), Phrase.number(value), Bounds.of(value), Cost.NONE, Extent.NONE);
    }

    Expression negated() {
        if (phrase.text().equals(Long.toString(bounds.min()))) {
            return constant(-bounds.min());
        }
        return new Expression(
                roll.map(n -> -n),
                phrase.negated(),
                bounds.times(-1),
                cost.with(Cost.NONE, cost.outcomes()),
                extent,
                unrounded == null ? null : unrounded.join(Operator.TIMES, Unrounded.of(constant(-1))));
    }

    /** A divisor must not {@link #mayBeZero be able to be zero}. */
    Expression join(Operator operator, Expression other) {
        Phrase both = switch (operator) {
            case PLUS -> phrase.plus(other.phrase);
            case MINUS -> phrase.minus(other.phrase);
            case TIMES -> phrase.times(other.phrase);
            case DIVIDE -> phrase.dividedBy(other.phrase);
            case MAX, MIN -> Phrase.extreme(operator, List.of(phrase, other.phrase));
        };
        boolean divides = operator == Operator.DIVIDE || unrounded != null || other.unrounded != null;
        return combined(
                other,
                operator::apply,
                both,
                bounds.with(other.bounds, operator::apply),
                divides ? exactly().join(operator, other.exactly()) : null);
    }

    /** 1 if the comparison holds, and otherwise 0. */
    Expression tested(Comparison comparison, Expression other) {
        return combined(
                other,
                (a, b) -> comparison.holds(a, b) ? 1 : 0,
                phrase.tested(comparison, other.phrase),
                comparison.bounds(bounds, other.bounds),
                null);
    }

    /** Works out its divisions exactly, and rounds once. */
    Expression rounded(boolean up) {
        if (unrounded == null) {
            return spelt(phrase.rounded(up));
        }
        Bounds whole = unrounded.bounds(up, bounds.exact());
        return new Expression(
                unrounded.rounded(up),
                phrase.rounded(up),
                whole,
                unrounded.cost().inFractions(Cost.NONE, whole.span(), unrounded.length()),
                extent);
    }

    /** The same roll, written another way. */
    Expression spelt(Phrase other) {
        return new Expression(roll, other, bounds, cost, extent, unrounded);
    }

    /** Whether zero lies within its bounds, with its divisions rounded or not. */
    boolean mayBeZero() {
        return (bounds.min() <= 0 && bounds.max() >= 0) || (unrounded != null && unrounded.mayBeZero());
    }

    private Unrounded exactly() {
        return unrounded == null ? Unrounded.of(this) : unrounded;
    }

    private Expression combined(
            Expression other, LongBinaryOperator operator, Phrase both, Bounds within, @Nullable Unrounded exact) {
        return new Expression(
                roll.zip(other.roll, (a, b) -> (int) operator.applyAsLong(a, b)),
                both,
                within,
                cost.with(other.cost, within.span()),
                extent.plus(other.extent),
                exact);
    }
}
