package io.github.hasard.dice;

import io.vavr.control.Option;

/** A place in dice notation: reads its tokens, and refuses the text at a position. */
final class Cursor {
    private static final int MAX_LENGTH = 10_000;

    private final String text;
    private int at;

    Cursor(String text) {
        this.text = text;
    }

    int position() {
        return at;
    }

    void skipSpaces() {
        at += spacesAt(at);
    }

    /** Skips spaces, and says where that leaves it. */
    int nextToken() {
        skipSpaces();
        return at;
    }

    boolean atEnd() {
        return nextToken() == text.length();
    }

    boolean followsSpace() {
        return at > 0 && peek(at - 1) == ' ';
    }

    boolean seesDigit() {
        return peek(at) >= '0' && peek(at) <= '9';
    }

    /** Whether the d of a die is next, and not that of a drop. */
    boolean seesDice() {
        return sees("d") && !sees("dh") && !sees("dl");
    }

    /** A space in the token stands for any number of them, or none. */
    boolean sees(String token) {
        return endOf(token) >= 0;
    }

    boolean take(String token) {
        int end = endOf(token);
        at = Math.max(at, end);
        return end >= 0;
    }

    /** Passes the token if it is there. */
    void skip(String token) {
        at = Math.max(at, endOf(token));
    }

    /** Stops growing once it is too large for any use, so that the caller can name the limit. */
    long digits() {
        long number = 0;
        while (seesDigit()) {
            number = Math.min(number * 10 + (peek(at++) - '0'), 1L << 40);
        }
        return number;
    }

    /** A whole number, which may be negative. */
    int number(String meaning) {
        int start = nextToken();
        boolean negative = take("- ");
        if (!seesDigit()) {
            throw expected(meaning);
        }
        long number = negative ? -digits() : digits();
        if (number != (int) number) {
            throw overflow(start);
        }
        return (int) number;
    }

    /** The sign of a comparison, if one is next. */
    Option<Comparison> comparison() {
        skipSpaces();
        if (sees("<>") || sees("=>") || sees("=<")) {
            throw expected("one of >=, >, <=, < and =");
        }
        for (Comparison comparison : Comparison.values()) {
            for (String sign : comparison.signs) {
                if (take(sign)) {
                    return Option.some(comparison);
                }
            }
        }
        return Option.none();
    }

    /** What has been read between two positions, without its spaces. */
    String typed(int from, int to) {
        StringBuilder typed = new StringBuilder();
        for (int i = from; i < to; i++) {
            if (peek(i) != ' ') {
                typed.append(text.charAt(i));
            }
        }
        return typed.toString();
    }

    DiceException expected(String what) {
        String found = at < text.length() ? Text.quote(text.substring(at)) : "the end";
        return refusal("expected " + what + ", but found " + found + OtherTools.advice(text, at), at);
    }

    DiceException overflow(int position) {
        return refusal(
                "the value could overflow the limit of an int, " + Integer.MIN_VALUE + " to " + Integer.MAX_VALUE,
                position);
    }

    DiceException refusal(String cause, int position) {
        return new DiceException(
                "Cannot read the dice " + Text.quote(text) + " at position " + (position + 1) + ": " + cause + ".");
    }

    private int endOf(String token) {
        int end = at;
        for (int i = 0; i < token.length(); i++) {
            if (token.charAt(i) == ' ') {
                end += spacesAt(end);
            } else if (peek(end++) != token.charAt(i)) {
                return -1;
            }
        }
        return end;
    }

    private int spacesAt(int position) {
        int spaces = 0;
        while (peek(position + spaces) == ' ') {
            spaces++;
        }
        return spaces;
    }

    /** The plain form of the character there, or 0 at the end. */
    private char peek(int position) {
        if (position >= text.length()) {
            return 0;
        }
        if (position >= MAX_LENGTH) {
            throw refusal("the text is over the length limit of " + MAX_LENGTH + " characters", position);
        }
        return Text.plain(text.charAt(position));
    }
}
