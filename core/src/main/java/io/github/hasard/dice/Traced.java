package io.github.hasard.dice;

import org.jspecify.annotations.Nullable;

/** A result and one way to throw it. Equal by result alone, so a distribution keeps the first way that it meets. */
record Traced<T>(T result, Trace trace) {
    <U> Traced<U> with(U other) {
        return new Traced<>(other, trace);
    }

    <U> Traced<U> then(Traced<?> next, U combined) {
        return new Traced<>(combined, trace.then(next.trace));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Traced<?> that && result.equals(that.result);
    }

    @Override
    public int hashCode() {
        return result.hashCode();
    }
}
