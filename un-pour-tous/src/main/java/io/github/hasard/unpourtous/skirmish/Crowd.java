package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.effect.Chunks;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A field's fighters, with an index of where they stand and of who touches an enemy. It is immutable and equal by its
 * fighters, and a change shares all that it leaves alone.
 */
@SuppressWarnings("ReferenceEquality") // It only saves work.
final class Crowd {
    /** What is the same all through a game: the table, and the sets of the first side, the second and both. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves this class.
    private record Muster(Table table, int reach, int lastNumber, long[] first, long[] second, long[] both) {
        long[] of(Side side) {
            return side == Side.FIRST ? first : second;
        }
    }

    /** @param touching those whose base touches that of an enemy in play */
    @SuppressWarnings("ArrayRecordComponent") // Likewise.
    private record Index(Muster muster, Strips columns, Strips rows, long[] touching) {
        Index moving(int place, Point from, Point to) {
            Strips x = columns.moving(place, from.x(), to.x());
            Strips y = rows.moving(place, from.y(), to.y());
            return x == columns && y == rows ? this : new Index(muster, x, y, touching);
        }

        Index marking(int place, boolean touches) {
            long[] changed = Strips.with(touching, place, touches);
            return changed == touching ? this : new Index(muster, columns, rows, changed);
        }
    }

    private final Chunks<Fighter> men;
    private final Index index;

    // Made when first wanted. Threads that race make equal values.
    private @Nullable Array<Fighter> all;
    private int hash;

    private Crowd(Chunks<Fighter> men, Index index) {
        this.men = men;
        this.index = index;
    }

    static Crowd of(Table table, Array<Fighter> fighters) {
        int count = fighters.size();
        int words = Strips.words(count);
        var muster = new Muster(
                table,
                table.scale().base() + Battlefield.TOUCH,
                count == 0 ? 0 : fighters.last().id().number(),
                new long[words],
                new long[words],
                new long[words]);
        var index = new Index(
                muster, Strips.across(table.width(), count), Strips.across(table.depth(), count), new long[words]);
        for (int i = 0; i < count; i++) {
            Fighter fighter = fighters.get(i);
            muster.of(fighter.side())[i / Long.SIZE] |= 1L << i;
            muster.both[i / Long.SIZE] |= 1L << i;
            index = index.moving(i, fighter.at(), fighter.at());
        }
        var crowd = new Crowd(Chunks.of(fighters), index);
        for (int i = 0; i < count; i++) {
            crowd = crowd.checking(i);
        }
        return crowd;
    }

    /** The same fighters, on a table. */
    Crowd on(Table table) {
        return table == index.muster.table ? this : of(table, all());
    }

    int size() {
        return men.size();
    }

    /** The number of the last fighter, which in a sound field is the strength of the second side. */
    int lastNumber() {
        return index.muster.lastNumber;
    }

    Fighter get(int place) {
        return men.get(place);
    }

    Array<Fighter> all() {
        Array<Fighter> known = all;
        if (known == null) {
            known = Array.of(men.copyInto(new Fighter[size()]));
            all = known;
        }
        return known;
    }

    /** With one fighter changed, who keeps his id. */
    Crowd with(int place, Fighter changed) {
        Fighter was = get(place);
        if (was == changed) {
            return this;
        } else if (standsAlike(was, changed)) {
            return new Crowd(men.with(place, changed), index);
        }
        Crowd after = new Crowd(men.with(place, changed), index.moving(place, was.at(), changed.at())).checking(place);
        after = touches(place) && was.isInPlay() ? after.checkingAround(was) : after;
        return after.touches(place) ? after.checkingAround(changed) : after;
    }

    Crowd map(UnaryOperator<Fighter> change) {
        var changed = new ArrayList<Fighter>(size());
        boolean same = true;
        boolean still = true;
        for (Fighter was : men) {
            Fighter now = change.apply(was);
            changed.add(now);
            same &= now == was;
            still &= now == was || (standsAlike(was, now) && now.who() == was.who());
        }
        return same
                ? this
                : still ? new Crowd(Chunks.of(changed), index) : of(index.muster.table, Array.ofAll(changed));
    }

    /** True only of one of these very fighters, if his base touches no enemy's. */
    boolean isClear(Fighter fighter) {
        int place = (fighter.side() == Side.FIRST ? 0 : size() - lastNumber())
                + fighter.id().number()
                - 1;
        return place >= 0 && place < size() && !touches(place) && get(place) == fighter;
    }

    /** Those of a side, in play or not. */
    Iterable<Fighter> of(Side side) {
        return () -> new Members(index.muster.of(side));
    }

    /** Those in play, of one side or of both, whose centres are within a distance of a point. */
    Iterable<Fighter> near(@Nullable Side side, Point at, int distance) {
        return () -> new Near(side == null ? index.muster.both : index.muster.of(side), at, distance);
    }

    private static boolean standsAlike(Fighter was, Fighter now) {
        return was.at() == now.at() && was.isInPlay() == now.isInPlay();
    }

    private boolean touches(int place) {
        return Strips.has(index.touching, place);
    }

    private Near against(Fighter fighter) {
        return new Near(index.muster.of(fighter.side().enemy()), fighter.at(), index.muster.reach);
    }

    private Crowd checking(int place) {
        Index checked = index.marking(place, against(get(place)).hasNext());
        return checked == index ? this : new Crowd(men, checked);
    }

    /** Only those in play are checked again: nobody asks whom the others touch. */
    private Crowd checkingAround(Fighter fighter) {
        Crowd after = this;
        for (Near enemies = against(fighter); enemies.hasNext(); ) {
            after = after.checking(enemies.nextPlace());
        }
        return after;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Crowd that && men.equals(that.men));
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            known = men.hashCode();
            hash = known;
        }
        return known;
    }

    @Override
    public String toString() {
        return men.toString();
    }

    private final class Members implements Iterator<Fighter> {
        private final long[] among;
        private int word = -1;
        private long left;

        Members(long[] among) {
            this.among = among;
        }

        @Override
        public boolean hasNext() {
            while (left == 0 && word + 1 < among.length) {
                left = among[++word];
            }
            return left != 0;
        }

        @Override
        public Fighter next() {
            if (left == 0 && !hasNext()) {
                throw new NoSuchElementException();
            }
            int place = word * Long.SIZE + Long.numberOfTrailingZeros(left);
            left &= left - 1;
            return get(place);
        }
    }

    private final class Near implements Iterator<Fighter> {
        private final long[] among;
        private final Point at;
        private final int distance;
        private int word = -1;
        private long left;
        private int place;
        private @Nullable Fighter found;

        Near(long[] among, Point at, int distance) {
            this.among = among;
            this.at = at;
            this.distance = Math.abs(distance);
        }

        @Override
        public boolean hasNext() {
            while (found == null) {
                if (left != 0) {
                    place = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                    left &= left - 1;
                    Fighter other = get(place);
                    found = other.at().isWithin(distance, at) && other.isInPlay() ? other : null;
                } else if (word + 1 < among.length) {
                    word++;
                    left = among[word]
                            & index.columns.around(word, at.x(), distance)
                            & index.rows.around(word, at.y(), distance);
                } else {
                    return false;
                }
            }
            return true;
        }

        @Override
        public Fighter next() {
            Fighter next = found != null || hasNext() ? found : null;
            if (next == null) {
                throw new NoSuchElementException();
            }
            found = null;
            return next;
        }

        int nextPlace() {
            var unused = next();
            return place;
        }
    }
}
