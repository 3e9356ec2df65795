package io.github.hasard.dice;

/** The dice that are kept once all are sorted: from one place, counted from 0, up to but not including another. */
record Ranks(int from, int to) {
    /** How many dice have been placed, counted as far as the last that is kept, and the total of the kept ones. */
    record Partial(int placed, long total) {
        static final Partial NONE = new Partial(0, 0);

        /** A record's own hash would be shared by many, as the two numbers rise together. */
        @Override
        public int hashCode() {
            return Counting.spread(placed) + Long.hashCode(total);
        }
    }

    int count() {
        return to - from;
    }

    /** The same dice among so many, counted from the other end. */
    Ranks reversed(int thrown) {
        return new Ranks(thrown - to, thrown - from);
    }

    /** How many of the first {@code placed} dice are kept. */
    int keptAmong(int placed) {
        return Math.max(0, Math.min(placed, to) - from);
    }

    /** Places the next dice, which are all worth the same. */
    Partial after(Partial before, int dice, int worth) {
        int placed = Math.min(before.placed() + dice, to);
        return new Partial(placed, before.total() + (long) (keptAmong(placed) - keptAmong(before.placed())) * worth);
    }
}
