package io.github.hasard.dice;

import io.vavr.collection.List;

/** How a die or a total is compared. A sign comes before any that it begins with. */
enum Comparison {
    AT_LEAST("at least ", ">=", "≥"),
    AT_MOST("at most ", "<=", "≤"),
    OVER("more than ", ">"),
    UNDER("less than ", "<"),
    EQUAL("equal to ", "=", "==");

    final String words;
    final String sign;

    /** Every way to type it, longest first. */
    @SuppressWarnings("ImmutableEnumChecker") // Vavr's list is immutable.
    final List<String> signs;

    Comparison(String words, String... signs) {
        this.words = words;
        this.sign = signs[0];
        this.signs = List.of(signs).sortBy(typed -> -typed.length());
    }

    boolean holds(long a, long b) {
        return switch (this) {
            case AT_LEAST -> a >= b;
            case AT_MOST -> a <= b;
            case OVER -> a > b;
            case UNDER -> a < b;
            case EQUAL -> a == b;
        };
    }

    /** The bounds of a test that gives 1 or 0. Whether two totals can be equal depends on their gaps. */
    Bounds bounds(Bounds a, Bounds b) {
        if (this == EQUAL && a.min() <= b.max() && b.min() <= a.max()) {
            return new Bounds(0, 1, false);
        }
        return a.with(b, (x, y) -> holds(x, y) ? 1 : 0);
    }
}
