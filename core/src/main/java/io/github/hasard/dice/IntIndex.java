package io.github.hasard.dice;

import java.util.Arrays;

/** An {@link Index} of another's positions, which need no box and no hash. */
final class IntIndex {
    private int[] values = new int[16];
    private int size;

    /** An open hash table of positions plus one, at most a quarter full. */
    private int[] slots = new int[64];

    int positionOf(int value) {
        int at = slotOf(value);
        if (slots[at] > 0) {
            return slots[at] - 1;
        }
        values[size++] = value;
        slots[at] = size;
        if (size == values.length) {
            values = Arrays.copyOf(values, 4 * size);
            slots = new int[4 * values.length];
            for (int position = 0; position < size; position++) {
                slots[slotOf(values[position])] = position + 1;
            }
        }
        return size - 1;
    }

    int get(int position) {
        return values[position];
    }

    private int slotOf(int value) {
        int at = Counting.spread(value) >>> Integer.numberOfLeadingZeros(slots.length - 1);
        while (slots[at] > 0 && values[slots[at] - 1] != value) {
            at = (at + 1) & (slots.length - 1);
        }
        return at;
    }
}
