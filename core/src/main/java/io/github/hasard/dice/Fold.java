package io.github.hasard.dice;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        return walk().distribution();
    }

    @Override
    Distribution<Traced<S>> traced() {
        return walk().traced();
    }

    private FaceWalk<F, S> walk() {
        List<FaceWalk.Group<F>> groups = new ArrayList<>(groups(ours, true, 0));
        groups.addAll(groups(theirs, false, ours.size()));
        return new FaceWalk<>(groups, order, start, step);
    }

    private static <F> Collection<FaceWalk.Group<F>> groups(Pool<F> pool, boolean ours, int firstPosition) {
        Map<Die<F>, FaceWalk.Group<F>> alike = new LinkedHashMap<>();
        int position = firstPosition;
        for (Die<F> die : pool.dice()) {
            alike.computeIfAbsent(die, key -> new FaceWalk.Group<>(ours))
                    .positions
                    .add(position++);
        }
        alike.forEach((die, group) -> die.kinds()
                .forEach(kind -> group.shows(kind.face().value(), BigInteger.valueOf(kind.weight()), kind.trace())));
        return alike.values();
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
