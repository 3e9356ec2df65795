package io.github.hasard.dice;

import java.util.Arrays;

/** Which dice count towards a total: the highest or the lowest {@code count}, which is no more than were thrown. */
record Keep(int count, boolean highest) {
    /** The total of the kept values. It may sort them. */
    int total(int[] values) {
        if (count < values.length) {
            Arrays.sort(values);
        }
        int from = highest ? values.length - count : 0;
        long total = 0;
        for (int i = from; i < from + count; i++) {
            total += values[i];
        }
        return Counting.toInt(total);
    }

    /** What follows the dice when the roll is printed. */
    String describe(int thrown) {
        return count == thrown ? "" : ", keeping the " + (highest ? "highest " : "lowest ") + count;
    }
}
