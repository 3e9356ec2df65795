package io.github.hasard.dice;

import io.vavr.collection.List;

/** Parses dice notation, refusing whatever is over a limit as soon as it is met. */
final class Notation {
    private static final int MAX_LENGTH = 10_000;
    private static final int MAX_DEPTH = 50;
    private static final int MAX_TERMS = 100;
    private static final int MAX_DICE = 10_000;
    private static final List<String> SELECTIONS = List.of("kh", "kl", "dh", "dl");

    private final String text;
    private int at;
    private int depth;
    private int terms;

    private Notation(String text) {
        this.text = text;
    }

    static Expression parse(String text) {
        Notation notation = new Notation(text);
        Expression whole = notation.sum();
        if (notation.nextToken() < text.length()) {
            throw notation.expected("+, -, * or the end");
        }
        return whole;
    }

    private Expression sum() {
        Expression sum = product();
        while (true) {
            int sign = nextToken();
            if (take("+")) {
                sum = checked(sum.plus(product()), sign);
            } else if (take("-")) {
                sum = checked(sum.minus(product()), sign);
            } else {
                return sum;
            }
        }
    }

    private Expression product() {
        Expression product = factor();
        for (int sign = nextToken(); take("*") || take("x"); sign = nextToken()) {
            product = checked(product.times(factor()), sign);
        }
        return product;
    }

    private Expression factor() {
        int start = nextToken();
        return checked(signed(), start);
    }

    private Expression signed() {
        int start = nextToken();
        if (take("-")) {
            descend(start);
            Expression negated = checked(signed().negated(), start);
            depth--;
            return negated;
        }
        if (take("(")) {
            descend(start);
            Expression inner = sum();
            if (!take(")")) {
                throw expected("+, -, * or a closing bracket");
            }
            depth--;
            return inner;
        }
        if (++terms > MAX_TERMS) {
            throw refusal("there are more terms than the limit of " + MAX_TERMS, start);
        }
        return term(start);
    }

    private Expression term(int start) {
        if (take("1/2") || take("1\u20442") || take("½")) {
            return suffixed(dice(1, true, start));
        }
        if (!isDigit()) {
            if (!seesDice()) {
                throw expected("a number, dice such as 2d6, or an opening bracket");
            }
            return suffixed(dice(1, false, start));
        }
        long number = digits();
        skipSpaces();
        if (take("½")) {
            return wholeAndHalf(number, start);
        }
        if (seesDice()) {
            return suffixed(dice(number, false, start));
        }
        return Expression.constant(number);
    }

    /** 2½D is 2D and a ½D. */
    private Expression wholeAndHalf(long whole, int start) {
        int count = diceCount(whole, start);
        int sides = sides();
        Expression half = new Term(1, sides == 0 ? 6 : sides, true, halfSpelling(sides)).build();
        return new Term(count, sides == 0 ? 6 : sides, false, "")
                .build()
                .plus(half)
                .spelt(count + half.text());
    }

    private Term dice(long number, boolean halved, int start) {
        int count = diceCount(number, start);
        int sides = sides();
        String prefix = count == 1 ? "" : Integer.toString(count);
        String spelling;
        if (halved) {
            spelling = halfSpelling(sides);
        } else if (sides == 0) {
            spelling = count + "D";
        } else {
            spelling = prefix + (sides == 66 ? "D66" : peek(at - 1) == '%' ? "d%" : "d" + sides);
        }
        return new Term(count, sides == 0 ? 6 : sides, halved, spelling);
    }

    private static String halfSpelling(int sides) {
        return sides == 0 || sides == 6 ? "½D" : sides == 66 ? "½D66" : "½d" + sides;
    }

    private int diceCount(long number, int start) {
        if (number > MAX_DICE) {
            throw refusal("there are more dice than the limit of " + MAX_DICE, start);
        }
        return (int) number;
    }

    /** Reads the d and what follows it with no space between: 0 if the sides are left out. */
    private int sides() {
        skipSpaces();
        if (!seesDice()) {
            throw expected("D, as in ½D");
        }
        int start = ++at;
        if (take("%")) {
            return 100;
        }
        if (!isDigit()) {
            return 0;
        }
        long sides = digits();
        if (sides == 0) {
            throw refusal("a die needs at least one side", start);
        }
        if (sides > Cost.MAX_OUTCOMES) {
            throw refusal("a die has more sides than the limit of " + Cost.MAX_OUTCOMES, start);
        }
        return (int) sides;
    }

    private Expression suffixed(Term term) {
        skipSpaces();
        if (take("ro")) {
            term.rerollOnce(argument("the face to reroll"));
        }
        for (String selection : SELECTIONS) {
            if (take(selection)) {
                term.select(selection, argument("how many dice to keep or drop"));
                break;
            }
        }
        if (take(">=") || take("≥")) {
            term.countAtLeast(argument("the least face that counts"));
        }
        if (sees("ro") || sees(">=") || SELECTIONS.exists(this::sees)) {
            throw refusal("suffixes come once each, in this order: ro, then kh, kl, dh or dl, then >=", at);
        }
        return term.build();
    }

    private int argument(String meaning) {
        int start = nextToken();
        if (!isDigit()) {
            throw expected(meaning);
        }
        long number = digits();
        skipSpaces();
        return (int) checked(Expression.constant(number), start).min();
    }

    /** Stops growing once it is too large for any use, so that the caller can name the limit. */
    private long digits() {
        long number = 0;
        while (isDigit()) {
            number = Math.min(number * 10 + (peek(at++) - '0'), 1L << 40);
        }
        return number;
    }

    private void descend(int position) {
        if (++depth > MAX_DEPTH) {
            throw refusal("brackets and signs are nested beyond the depth limit of " + MAX_DEPTH, position);
        }
    }

    private Expression checked(Expression expression, int position) {
        if (expression.min() < Integer.MIN_VALUE || expression.max() > Integer.MAX_VALUE) {
            throw refusal(
                    "the value could overflow the limit of an int, " + Integer.MIN_VALUE + " to " + Integer.MAX_VALUE,
                    position);
        }
        Cost cost = expression.cost();
        if (cost.outcomes() > Cost.MAX_OUTCOMES) {
            throw refusal("there could be more totals than the limit of " + Cost.MAX_OUTCOMES, position);
        }
        if (cost.work() > Cost.MAX_WORK || cost.held() > Cost.MAX_HELD) {
            throw refusal("the exact odds are over the limit on work; use fewer or smaller dice", position);
        }
        return expression;
    }

    private void skipSpaces() {
        while (peek(at) == ' ') {
            at++;
        }
    }

    private int nextToken() {
        skipSpaces();
        return at;
    }

    private boolean isDigit() {
        return peek(at) >= '0' && peek(at) <= '9';
    }

    private boolean seesDice() {
        return sees("d") && !sees("dh") && !sees("dl");
    }

    private boolean sees(String token) {
        for (int i = 0; i < token.length(); i++) {
            if (peek(at + i) != token.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private boolean take(String token) {
        boolean seen = sees(token);
        at += seen ? token.length() : 0;
        return seen;
    }

    /** The character there, in lower case and with look-alikes made plain, or 0 at the end. */
    private char peek(int position) {
        if (position >= text.length()) {
            return 0;
        }
        if (position >= MAX_LENGTH) {
            throw refusal("the text is over the length limit of " + MAX_LENGTH + " characters", position);
        }
        char c = text.charAt(position);
        if (Text.isSpace(c)) {
            return ' ';
        }
        if (c == '−' || Character.getType(c) == Character.DASH_PUNCTUATION) {
            return '-';
        }
        return c == '×' ? 'x' : c >= 'A' && c <= 'Z' ? Character.toLowerCase(c) : c;
    }

    private DiceException expected(String what) {
        return refusal(
                "expected " + what + ", but found " + (at < text.length() ? Text.quote(text.substring(at)) : "the end"),
                at);
    }

    private DiceException refusal(String cause, int position) {
        return new DiceException(
                "Cannot read the dice " + Text.quote(text) + " at position " + (position + 1) + ": " + cause + ".");
    }
}
