package io.github.hasard.dice;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/** Parses the arithmetic of dice notation, from the loosest operator to the tightest. */
final class Notation {
    private final Cursor cursor;
    private final Limits limits;
    private final Warnings warnings;
    private final TermReader terms;

    private Notation(String text, int depth) {
        this.cursor = new Cursor(text);
        this.limits = new Limits(cursor);
        this.warnings = new Warnings(cursor);
        this.terms = new TermReader(cursor, limits, warnings, depth);
    }

    record Parsed(Expression expression, Seq<String> warnings) {}

    /** An explosion that names no depth has this one. */
    static Parsed parse(String text, int depth) {
        Parsed parsed = new Notation(text, depth).whole();
        String canonical = parsed.expression().phrase().text();
        // It can gain brackets and length, and must parse back. A short one is far from every limit.
        if (canonical.length() > 2 * Limits.MAX_NESTING && !canonical.equals(text)) {
            var unused = new Notation(canonical, NotedDie.USUAL_DEPTH).whole();
        }
        return parsed;
    }

    private Parsed whole() {
        Expression whole = test();
        if (!cursor.atEnd()) {
            throw cursor.expected("+, -, *, / or the end");
        }
        return new Parsed(whole, warnings.sentences());
    }

    private Expression test() {
        Expression left = sum();
        int sign = cursor.nextToken();
        Option<Comparison> comparison = cursor.comparison();
        return comparison.isEmpty() ? left : limits.checked(left.tested(comparison.get(), sum()), sign);
    }

    private Expression sum() {
        int outer = warnings.sumStart;
        cursor.skip(" +");
        warnings.sumStart = cursor.nextToken();
        Expression sum = product();
        while (true) {
            int sign = cursor.nextToken();
            if (cursor.take("+")) {
                sum = limits.checked(sum.join(Operator.PLUS, product()), sign);
            } else if (cursor.take("-")) {
                sum = limits.checked(sum.join(Operator.MINUS, product()), sign);
            } else {
                warnings.sumStart = outer;
                return sum;
            }
        }
    }

    private Expression product() {
        Expression product = factor();
        while (true) {
            int sign = cursor.nextToken();
            if (cursor.take("*") || cursor.take("x")) {
                product = limits.checked(product.join(Operator.TIMES, factor()), sign);
            } else if (cursor.take("/")) {
                product = limits.checked(product.join(Operator.DIVIDE, divisor(sign)), sign);
            } else {
                return product;
            }
        }
    }

    private Expression divisor(int sign) {
        Expression divisor = factor();
        if (divisor.mayBeZero()) {
            throw cursor.refusal("a divisor must be always above zero, or always below it", sign);
        }
        return divisor;
    }

    private Expression factor() {
        int start = cursor.nextToken();
        return limits.checked(signed(), start);
    }

    private Expression signed() {
        int start = cursor.nextToken();
        if (cursor.take("-")) {
            return limits.nested(start, () -> limits.checked(signed().negated(), start));
        }
        if (cursor.take("{")) {
            return limits.nested(start, () -> terms.pool(list("}", "brace"), start));
        }
        if (cursor.take("(")) {
            return orCount(limits.nested(start, this::bracketed), start);
        }
        boolean up = cursor.take("ceil (");
        if (up || cursor.take("floor (")) {
            return orCount(limits.nested(start, this::bracketed).rounded(up), start);
        }
        if (cursor.take("max (")) {
            return orCount(limits.nested(start, () -> extreme(Operator.MAX, start)), start);
        }
        if (cursor.take("min (")) {
            return orCount(limits.nested(start, () -> extreme(Operator.MIN, start)), start);
        }
        return terms.term(start);
    }

    /** What ends in a bracket stands by itself, or is the number of the dice that follow. */
    private Expression orCount(Expression closed, int start) {
        cursor.skipSpaces();
        return cursor.seesDice() ? terms.diceAfter(limits.checked(closed, start), start) : closed;
    }

    private Expression bracketed() {
        Expression inner = test();
        if (!cursor.take(")")) {
            throw cursor.expected("+, -, *, / or a closing bracket");
        }
        return inner;
    }

    private Expression extreme(Operator operator, int start) {
        Seq<Expression> rolls = list(")", "bracket");
        if (rolls.size() == 1) {
            throw cursor.refusal(
                    "max and min take two rolls or more. For the highest or the lowest die, write 4d6kh1 or 4d6kl1",
                    start);
        }
        return rolls.reduceLeft((a, b) -> limits.checked(a.join(operator, b), start))
                .spelt(Phrase.extreme(operator, rolls.map(Expression::phrase)));
    }

    private Seq<Expression> list(String closing, String name) {
        List<Expression> rolls = new ArrayList<>();
        do {
            rolls.add(test());
        } while (cursor.take(","));
        if (!cursor.take(closing)) {
            throw cursor.expected("a comma or a closing " + name);
        }
        return Array.ofAll(rolls);
    }
}
