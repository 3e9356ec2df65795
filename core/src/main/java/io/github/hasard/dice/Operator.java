package io.github.hasard.dice;

/** The arithmetic of the notation, on whole numbers and on fractions. */
enum Operator {
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    MAX,
    MIN;

    /** Division rounds down. */
    long apply(long a, long b) {
        return switch (this) {
            case PLUS -> a + b;
            case MINUS -> a - b;
            case TIMES -> a * b;
            case DIVIDE -> Math.floorDiv(a, b);
            case MAX -> Math.max(a, b);
            case MIN -> Math.min(a, b);
        };
    }

    Fraction exactly(Fraction a, Fraction b) {
        return switch (this) {
            case PLUS -> a.plus(b);
            case MINUS -> a.minus(b);
            case TIMES -> a.times(b);
            case DIVIDE -> a.dividedBy(b);
            case MAX -> a.compareTo(b) >= 0 ? a : b;
            case MIN -> a.compareTo(b) <= 0 ? a : b;
        };
    }
}
