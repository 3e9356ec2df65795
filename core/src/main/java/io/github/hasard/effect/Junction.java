package io.github.hasard.effect;

import org.jspecify.annotations.Nullable;

/** A point at which the {@link Explorer} merges ways: a world, and the steps that are pending above a fence. */
@SuppressWarnings("ReferenceEquality") // Shared tails need no comparing, and a fence must not be read.
final class Junction<W> {
    /** A world that has been met. Equal worlds have one number, so each is hashed and compared once. */
    record Known<W>(W world, int number) {}

    final Known<W> known;
    final Agenda<W> agenda;

    /** A step straight above this tail is played where it stands, and not apart. */
    final Agenda<W> floor;

    /** The position, once the top step has been run and has paused. */
    @Nullable
    Position<W> resting;

    /** Whether the top step is to be played apart, above a fence of its own. */
    final boolean apart;

    private final Fence<W> fence;
    private final int hash;

    Junction(Known<W> known, Agenda<W> agenda, Agenda<W> floor, Fence<W> fence, @Nullable Position<W> resting) {
        this.known = known;
        this.agenda = agenda;
        this.floor = floor;
        this.fence = fence;
        this.resting = resting;
        this.apart = resting == null
                && agenda != fence
                && agenda.rest() != fence
                && agenda.rest() != floor
                && Nature.of(agenda.top()) != Nature.FORCED;
        int sum = known.number();
        for (Agenda<W> at = agenda; isStep(at); at = at.rest()) {
            sum = 0x9E3779B1 * sum + at.topHash();
        }
        this.hash = sum;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Junction<?> that) || known.number() != that.known.number() || apart != that.apart) {
            return false;
        }
        Agenda<?> mine = agenda;
        Agenda<?> theirs = that.agenda;
        for (; mine != theirs && isStep(mine) && isStep(theirs); mine = mine.rest(), theirs = theirs.rest()) {
            if (!mine.top().equals(theirs.top())) {
                return false;
            }
        }
        return mine == theirs || (mine != fence && theirs != fence && mine.isEmpty() && theirs.isEmpty());
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private boolean isStep(Agenda<?> at) {
        return at != fence && !at.isEmpty();
    }
}
