package io.github.hasard.unpourtous.skirmish;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** A set of {@link Status}es. */
public final class Statuses {
    /** The empty set. */
    public static final Statuses NONE = new Statuses(0);

    private final int bits;

    private Statuses(int bits) {
        this.bits = bits;
    }

    /** The set of these. */
    public static Statuses of(Status... statuses) {
        return Array.of(statuses).foldLeft(NONE, Statuses::plus);
    }

    /** Whether it holds a status. */
    public boolean has(Status status) {
        return (bits & status.bit()) != 0;
    }

    /** Whether it holds any of another set. */
    public boolean hasAny(Statuses others) {
        return (bits & others.bits) != 0;
    }

    /** This set with a status. */
    public Statuses plus(Status status) {
        return has(status) ? this : new Statuses(bits | status.bit());
    }

    /** This set without a status. */
    public Statuses minus(Status status) {
        return has(status) ? new Statuses(bits & ~status.bit()) : this;
    }

    /** This set without any of another. */
    public Statuses minus(Statuses others) {
        return hasAny(others) ? new Statuses(bits & ~others.bits) : this;
    }

    /** Its statuses, in their declared order. */
    public Seq<Status> toSeq() {
        return Array.of(Status.values()).filter(this::has);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Statuses that && bits == that.bits;
    }

    @Override
    public int hashCode() {
        return bits;
    }

    @Override
    public String toString() {
        return toSeq().mkString("[", ", ", "]");
    }
}
