package io.github.hasard.effect;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Effects in order. None of the parts is itself a sequence, and there is never exactly one. */
record Sequence<W>(Seq<Effect<W>> parts) implements Effect<W> {
    private static final Sequence<?> EMPTY = new Sequence<>(Array.empty());

    @SuppressWarnings("unchecked") // With no parts, it suits any world.
    static <W> Sequence<W> empty() {
        return (Sequence<W>) EMPTY;
    }

    @Override
    public W run(W world, Flow<W> flow) {
        for (int i = 0; i < parts.size(); i++) {
            flow.then(parts.get(i));
        }
        return world;
    }

    @Override
    public String describe() {
        return parts.isEmpty() ? "nothing happens" : parts.map(Effect::describe).mkString("; ");
    }
}
