package io.github.hasard.dice;

/** The faces that a suffix is about, such as those that are rerolled or counted. */
record Mark(Comparison comparison, int number) {
    boolean isMetBy(int face) {
        return comparison.holds(face, number);
    }

    /** Whether nothing within the bounds meets it. */
    boolean isOutside(Bounds faces) {
        return comparison.bounds(faces, Bounds.of(number)).max() == 0;
    }

    /** Whether everything within the bounds meets it. */
    boolean covers(Bounds faces) {
        return comparison.bounds(faces, Bounds.of(number)).min() == 1;
    }

    String text() {
        return comparison.sign + number;
    }

    /** As it follows ro, rr or !, where a face needs no equals sign. */
    String shortText() {
        return comparison == Comparison.EQUAL && number >= 0 ? Integer.toString(number) : text();
    }

    String words() {
        return switch (comparison) {
            case AT_LEAST -> number + " or more";
            case AT_MOST -> number + " or less";
            case OVER, UNDER -> comparison.words + number;
            case EQUAL -> Integer.toString(number);
        };
    }
}
