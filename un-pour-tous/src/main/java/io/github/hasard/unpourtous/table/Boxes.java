package io.github.hasard.unpourtous.table;

import io.vavr.collection.Seq;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Function;

/**
 * A spatial index of things that never move, by the boxes that bound them. A query gives, in their first order, all
 * whose box meets another, and perhaps some that miss it by less than an inch.
 */
final class Boxes<T> {
    /** The table is cut into strips of 2 to this power. */
    private static final int STRIP = 6;

    private final Object[] items;
    private final int words;
    private final int lastStrip;

    /**
     * Four sets of items, as bits, for each strip: those that begin at or before it and those that end at or after it,
     * from west to east and then from south to north.
     */
    private final long[] sets;

    Boxes(int width, int depth, Seq<T> all, Function<T, Point> southWest, Function<T, Point> northEast) {
        items = all.toJavaArray();
        words = (items.length + Long.SIZE - 1) / Long.SIZE;
        lastStrip = Math.max(width, depth) >> STRIP;
        sets = new long[4 * words * (lastStrip + 1)];
        all.forEachWithIndex((item, i) -> {
            Point low = southWest.apply(item);
            Point high = northEast.apply(item);
            add(i, 0, strip(low.x()), lastStrip);
            add(i, 1, 0, strip(high.x()));
            add(i, 2, strip(low.y()), lastStrip);
            add(i, 3, 0, strip(high.y()));
        });
    }

    /** Those near a point. */
    Iterable<T> around(Point centre, int margin) {
        return along(centre, centre, margin);
    }

    /** Those near the box that bounds a line. */
    Iterable<T> along(Point from, Point to, int margin) {
        int west = place(1, strip((long) Math.min(from.x(), to.x()) - margin));
        int east = place(0, strip((long) Math.max(from.x(), to.x()) + margin));
        int south = place(3, strip((long) Math.min(from.y(), to.y()) - margin));
        int north = place(2, strip((long) Math.max(from.y(), to.y()) + margin));
        return () -> new Iterator<>() {
            private int word = -1;
            private long left;

            @Override
            public boolean hasNext() {
                while (left == 0 && word + 1 < words) {
                    word++;
                    left = sets[west + word] & sets[east + word] & sets[south + word] & sets[north + word];
                }
                return left != 0;
            }

            @Override
            @SuppressWarnings("unchecked") // Only items are put in.
            public T next() {
                if (left == 0 && !hasNext()) {
                    throw new NoSuchElementException();
                }
                int index = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                left &= left - 1;
                return (T) items[index];
            }
        };
    }

    private void add(int item, int set, int first, int last) {
        for (int strip = first; strip <= last; strip++) {
            sets[place(set, strip) + item / Long.SIZE] |= 1L << item;
        }
    }

    private int place(int set, int strip) {
        return (4 * strip + set) * words;
    }

    private int strip(long coordinate) {
        return Math.max(0, Math.min(lastStrip, (int) (coordinate >> STRIP)));
    }
}
