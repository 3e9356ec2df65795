package io.github.hasard.effect;

import io.vavr.collection.Array;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable array for a world's pieces, equal by value. A change copies one small chunk and the list of chunks, so
 * the states of a large game take little more room to keep than those of a small one.
 *
 * @param <T> the items, which are never null
 */
public final class Chunks<T> implements Iterable<T> {
    private static final int BITS = 4;
    private static final int SPAN = 1 << BITS;
    private static final Object[] NONE = {};

    /** Each but the last is full. */
    private final Object[][] chunks;

    private final int size;

    private Chunks(Object[][] chunks, int size) {
        this.chunks = chunks;
        this.size = size;
    }

    /** These items, in order. */
    public static <T> Chunks<T> of(Iterable<? extends T> items) {
        Object[] all = Array.ofAll(items).toJavaArray();
        var chunks = new Object[(all.length + SPAN - 1) / SPAN][];
        Arrays.setAll(chunks, i -> Arrays.copyOfRange(all, i * SPAN, Math.min(all.length, (i + 1) * SPAN)));
        return new Chunks<>(chunks, all.length);
    }

    /** How many items there are. */
    public int size() {
        return size;
    }

    /**
     * The item at an index.
     *
     * @throws IndexOutOfBoundsException if there is none
     */
    @SuppressWarnings("unchecked") // Only items are put in.
    public T get(int index) {
        return (T) chunks[index >> BITS][index & (SPAN - 1)];
    }

    /**
     * These items with one replaced, or added if its index is the next.
     *
     * @throws IndexOutOfBoundsException for any other index
     */
    public Chunks<T> with(int index, T item) {
        if (index == size) {
            return longer().with(index, item);
        }
        Object[][] changed = chunks.clone();
        Object[] chunk = chunks[index >> BITS].clone();
        chunk[index & (SPAN - 1)] = item;
        changed[index >> BITS] = chunk;
        return new Chunks<>(changed, size);
    }

    /** Fills an array of this {@link #size} with the items, and returns it. */
    public T[] copyInto(T[] array) {
        for (int i = 0; i < chunks.length; i++) {
            System.arraycopy(chunks[i], 0, array, i * SPAN, chunks[i].length);
        }
        return array;
    }

    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private Object[] chunk = NONE;
            private int slot;
            private int nextChunk;

            @Override
            public boolean hasNext() {
                return slot < chunk.length || nextChunk < chunks.length;
            }

            @Override
            @SuppressWarnings("unchecked") // Only items are put in.
            public T next() {
                if (slot == chunk.length) {
                    if (nextChunk == chunks.length) {
                        throw new NoSuchElementException();
                    }
                    chunk = chunks[nextChunk++];
                    slot = 0;
                }
                return (T) chunk[slot++];
            }
        };
    }

    /** Chunks that the two share are not looked into. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Chunks<?> that) || size != that.size) {
            return false;
        }
        for (int i = 0; i < chunks.length; i++) {
            if (!Arrays.equals(chunks[i], that.chunks[i])) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(chunks);
    }

    @Override
    public String toString() {
        return Array.ofAll(this).mkString("[", ", ", "]");
    }

    /** With an empty place at the end. */
    private Chunks<T> longer() {
        int last = size >> BITS;
        Object[][] more = Arrays.copyOf(chunks, last + 1);
        more[last] = Arrays.copyOf(Objects.requireNonNullElse(more[last], NONE), size % SPAN + 1);
        return new Chunks<>(more, size + 1);
    }
}
