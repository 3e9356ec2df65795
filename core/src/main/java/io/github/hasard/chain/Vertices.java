package io.github.hasard.chain;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The distinct states of a chain, in the order met. Most chains are tiny, so it starts small and allocates little. */
final class Vertices<S> {
    static final class Vertex<S> {
        final S state;

        /** Null at an end. */
        @Nullable
        Shares<Vertex<S>> exits;

        int entrances;
        /** The most forks on any way here. */
        int level;

        BigInteger mass = BigInteger.ZERO;

        private final int hash;
        private @Nullable Vertex<S> nextInBucket;

        private Vertex(S state, int hash) {
            this.state = state;
            this.hash = hash;
        }
    }

    private final Runnable grown;
    private Vertex<S>[] met = array(8);
    private @Nullable Vertex<S>[] buckets = array(16);
    private int size;

    Vertices(Runnable grown) {
        this.grown = grown;
    }

    int size() {
        return size;
    }

    Vertex<S> get(int index) {
        return met[index];
    }

    /** The vertex of a state, with one more entrance. */
    Vertex<S> enter(S state) {
        int spread = state.hashCode() * 0x9E3779B1;
        int hash = spread ^ (spread >>> 16);
        Vertex<S> vertex = buckets[hash & (buckets.length - 1)];
        while (vertex != null && !(vertex.hash == hash && vertex.state.equals(state))) {
            vertex = vertex.nextInBucket;
        }
        if (vertex == null) {
            vertex = new Vertex<>(state, hash);
            add(vertex);
        }
        vertex.entrances++;
        return vertex;
    }

    private void add(Vertex<S> vertex) {
        if (size == met.length) {
            met = Arrays.copyOf(met, 4 * size);
            buckets = array(2 * met.length);
            for (int i = 0; i < size; i++) {
                file(met[i]);
            }
        }
        met[size++] = vertex;
        file(vertex);
        grown.run();
    }

    private void file(Vertex<S> vertex) {
        int bucket = vertex.hash & (buckets.length - 1);
        vertex.nextInBucket = buckets[bucket];
        buckets[bucket] = vertex;
    }

    @SuppressWarnings("unchecked") // It is empty.
    static <S> Vertex<S>[] array(int length) {
        return (Vertex<S>[]) new Vertex<?>[length];
    }
}
