package io.github.hasard.unpourtous.skirmish;

/**
 * Who is in each strip across one side of the table, as bits by their places among the fighters. It is immutable, and
 * a move within a strip changes nothing.
 */
final class Strips {
    /** So few fighters are quicker to go through than to index. */
    private static final int FEW = 32;

    private static final int FIGHTERS_A_STRIP = 5;
    private static final int NARROWEST = 9;

    /** A strip is 2 to this power wide. */
    private final int shift;

    private final long[][] sets;

    private Strips(int shift, long[][] sets) {
        this.shift = shift;
        this.sets = sets;
    }

    /** Empty strips, for so many fighters. */
    static Strips across(int length, int fighters) {
        int most = fighters <= FEW ? 1 : fighters / FIGHTERS_A_STRIP;
        int shift = NARROWEST;
        while (length >> shift >= most) {
            shift++;
        }
        return new Strips(shift, new long[(length >> shift) + 1][words(fighters)]);
    }

    /** The length of a set of so many. */
    static int words(int fighters) {
        return (fighters + Long.SIZE - 1) / Long.SIZE;
    }

    static boolean has(long[] set, int place) {
        return (set[place / Long.SIZE] & 1L << place) != 0;
    }

    /** A set with a member put in or taken out: a copy, if that changes it. */
    static long[] with(long[] set, int place, boolean in) {
        if (has(set, place) == in) {
            return set;
        }
        long[] changed = set.clone();
        changed[place / Long.SIZE] ^= 1L << place;
        return changed;
    }

    /** With a fighter, who was at one coordinate or nowhere, at another. */
    Strips moving(int place, int from, int to) {
        int now = strip(to);
        if (has(sets[now], place)) {
            return this;
        }
        long[][] changed = sets.clone();
        changed[strip(from)] = with(sets[strip(from)], place, false);
        changed[now] = with(sets[now], place, true);
        return new Strips(shift, changed);
    }

    /** One word of the set of those in the strips within a distance of a coordinate. */
    long around(int word, int centre, int distance) {
        if (sets.length == 1) {
            return sets[0][word];
        }
        long found = 0;
        for (int i = strip((long) centre - distance), last = strip((long) centre + distance); i <= last; i++) {
            found |= sets[i][word];
        }
        return found;
    }

    private int strip(long coordinate) {
        return Math.max(0, Math.min(sets.length - 1, (int) (coordinate >> shift)));
    }
}
