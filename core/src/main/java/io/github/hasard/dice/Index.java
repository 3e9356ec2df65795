package io.github.hasard.dice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Numbers distinct values as they first come. Exact odds spend their time here, so it makes no object for an entry. */
final class Index<T> {
    /** The low bits of a slot, which have room for {@link Counting#MAX_OUTCOMES}. */
    private static final int POSITION_BITS = 20;

    private static final int POSITION = (1 << POSITION_BITS) - 1;

    private final List<T> values = new ArrayList<>();
    private int[] hashes = new int[8];

    /** An open hash table, at most a quarter full. A slot holds part of a hash, and a position plus one. */
    private int[] slots = new int[32];

    /** The position of an equal value, or the next one if there is none. */
    int positionOf(T value) {
        int hash = Counting.spread(
                Objects.requireNonNull(value, "An outcome cannot be null.").hashCode());
        int at = home(hash);
        for (int rest = hash; slots[at] != 0; rest >>>= 5) {
            int position = (slots[at] & POSITION) - 1;
            if (slots[at] == slot(hash, position) && value.equals(values.get(position))) {
                return position;
            }
            at = after(at, rest);
        }
        int position = values.size();
        Counting.checkListing(position + 1, 1);
        values.add(value);
        hashes[position] = hash;
        slots[at] = slot(hash, position);
        if (values.size() == hashes.length) {
            grow();
        }
        return position;
    }

    /** The list itself, not a copy. */
    List<T> values() {
        return values;
    }

    private static int slot(int hash, int position) {
        return (hash << POSITION_BITS) | (position + 1);
    }

    private int home(int hash) {
        return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    /** The rest of the hash steers the search, so that values with one home do not queue. It ends up trying every slot. */
    private int after(int at, int rest) {
        return (5 * at + 1 + rest) & (slots.length - 1);
    }

    private void grow() {
        hashes = Arrays.copyOf(hashes, Math.min(4 * hashes.length, POSITION + 1));
        slots = new int[4 * hashes.length];
        for (int position = 0; position < values.size(); position++) {
            int at = home(hashes[position]);
            for (int rest = hashes[position]; slots[at] != 0; rest >>>= 5) {
                at = after(at, rest);
            }
            slots[at] = slot(hashes[position], position);
        }
    }
}
