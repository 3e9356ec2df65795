package io.github.hasard.bot;

/** What a search may spend on one decision: iterations, or else time. It is the only part of the library that reads a clock. */
record Budget(int iterations, long nanos) {
    static Budget of(int iterations) {
        return new Budget(iterations, 0);
    }

    static Budget ofNanos(long nanos) {
        return new Budget(0, nanos);
    }

    Running begin() {
        return new Running(this, Thread.currentThread(), nanos == 0 ? 0 : System.nanoTime());
    }

    /** A budget that a thread has begun to spend. */
    record Running(Budget whole, Thread owner, long start) {
        boolean isTimed() {
            return whole.nanos > 0;
        }

        boolean isOver() {
            return isPast(1);
        }

        /** Whether this share of the time has gone, or the thread has been interrupted. */
        boolean isPast(double share) {
            return owner.isInterrupted() || (isTimed() && System.nanoTime() - start >= share * whole.nanos);
        }

        /** The iterations that remain after so many. For a time it is a forecast from their pace. */
        long left(long spent) {
            if (!isTimed()) {
                return whole.iterations - spent;
            }
            double gone = Math.max(1, System.nanoTime() - start);
            return (long) Math.max(0, spent * (whole.nanos - gone) / gone);
        }
    }
}
