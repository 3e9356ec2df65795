package io.github.hasard.dice;

import java.util.function.Supplier;

/** Holds one piece of notation to its limits as it is read, refusing whatever is over one as soon as it is met. */
final class Limits {
    static final int MAX_NESTING = 50;
    static final int MAX_EXPLOSIONS = 100;

    /** The most throws that rerolling a die until it stands may take on average. */
    static final int MAX_REROLLS = 100;

    private static final int MAX_TERMS = 100;
    private static final int MAX_DICE = 10_000;

    private final Cursor cursor;
    private int nesting;
    private int terms;

    /** The cost of the dice read so far, which holds back the parser's own work before their terms are joined. */
    private Cost dice = Cost.NONE;

    Limits(Cursor cursor) {
        this.cursor = cursor;
    }

    Expression nested(int position, Supplier<Expression> reader) {
        if (++nesting > MAX_NESTING) {
            throw cursor.refusal("brackets and signs are nested beyond the depth limit of " + MAX_NESTING, position);
        }
        Expression inner = reader.get();
        nesting--;
        return inner;
    }

    void countTerm(int position) {
        if (++terms > MAX_TERMS) {
            throw cursor.refusal("there are more terms than the limit of " + MAX_TERMS, position);
        }
    }

    void countDie(NotedDie die, int position) {
        dice = dice.besides(die.cost());
        check(dice, position);
    }

    int diceCount(long number, int position) {
        if (number > MAX_DICE) {
            throw cursor.refusal("there are more dice than the limit of " + MAX_DICE, position);
        }
        return (int) number;
    }

    Expression checked(Expression expression, int position) {
        if (!expression.bounds().fitAnInt()) {
            throw cursor.overflow(position);
        }
        check(expression.cost(), position);
        return expression;
    }

    void check(Cost cost, int position) {
        if (cost.outcomes() > Cost.MAX_OUTCOMES) {
            throw cursor.refusal("there could be more totals than the limit of " + Cost.MAX_OUTCOMES, position);
        }
        if (!cost.isAffordable()) {
            throw cursor.refusal("the exact odds are over the limit on work; use fewer or smaller dice", position);
        }
    }
}
