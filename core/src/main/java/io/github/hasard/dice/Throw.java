package io.github.hasard.dice;

import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/**
 * A roll that has happened: its result, and the face that each die or card showed. Equal by result and faces.
 *
 * @param <T> the type of the result
 */
public final class Throw<T> {
    private final Roll<T> roll;
    private final T result;
    private final Trace trace;
    private volatile @Nullable Seq<String> faces;

    Throw(Roll<T> roll, T result, Trace trace) {
        this.roll = roll;
        this.result = result;
        this.trace = trace;
    }

    /** What the roll came to. */
    public T result() {
        return result;
    }

    /** The label of every face, in the order thrown, those rerolled or dropped included. */
    public Seq<String> faces() {
        Seq<String> known = faces;
        if (known == null) {
            Source.Replaying replay = new Source.Replaying(trace);
            var unused = roll.resolve(replay);
            known = replay.labels();
            faces = known;
        }
        return known;
    }

    /** The faces joined by single spaces, which {@link Roll#read} takes back. */
    public String text() {
        return String.join(" ", faces());
    }

    /** The roll that was thrown. */
    public Roll<T> roll() {
        return roll;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Throw<?> that && result.equals(that.result) && faces().equals(that.faces()));
    }

    @Override
    public int hashCode() {
        return result.hashCode();
    }

    /** As in "2d6+1: 3 4 = 8". */
    @Override
    public String toString() {
        return roll + (faces().isEmpty() ? "" : ": " + text()) + " = " + result;
    }
}
