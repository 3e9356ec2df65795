package io.github.hasard.dice;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A rule stated face by face, over one pool or two. */
final class Fold<F, S> extends Roll<S> {
    private final Pool<F> ours;
    private final Pool<F> theirs;
    private final List<F> order;
    private final S start;
    private final Pool.OpposedStep<? super F, S> step;

    Fold(Pool<F> ours, Pool<F> theirs, List<F> order, S start, Pool.OpposedStep<? super F, S> step) {
        Set<F> seen = new HashSet<>();
        for (F face : order) {
            if (!seen.add(face)) {
                throw new DiceException("The order of a fold lists " + face + " twice.");
            }
        }
        this.ours = ours;
        this.theirs = theirs;
        this.order = order;
        this.start = start;
        this.step = step;
    }

    @Override
    S resolve(Source source) {
        Tally<F> our = ours.resolve(source);
        Tally<F> their = theirs.resolve(source);
        S state = start;
        for (F face : order) {
            state = step.next(state, face, our.count(face), their.count(face));
        }
        return state;
    }

    @Override
    public Distribution<S> distribution() {
        return new FaceWalk<F, S>(ours, theirs, order).run(start, step, (state, trace) -> state);
    }

    @Override
    Distribution<Traced<S>> traced() {
        return new FaceWalk<F, S>(ours, theirs, order).run(start, step, Traced::new);
    }

    @Override
    public boolean isCertain() {
        return ours.isCertain() && theirs.isCertain();
    }

    @Override
    public String toString() {
        return theirs.isCertain() ? ours.toString() : ours + " against " + theirs;
    }
}
