package io.github.hasard.dice;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The exact odds of a rule stated face by face. It goes through faces, not dice: for each face it asks only how many of
 * the dice not yet placed show it, and histories that reach the same state with the same dice left merge.
 */
final class FaceWalk<F, S> {
    /** How likely one face of a die is, and a way to throw it. */
    private record Showing(BigInteger weight, Trace trace) {
        static final Showing NEVER = new Showing(BigInteger.ZERO, Trace.NONE);
    }

    /** All the identical dice of one pool, wherever they stand among the dice thrown. A walk uses it up. */
    static final class Group<F> {
        final List<Integer> positions = new ArrayList<>();
        private final boolean ours;
        private final Map<F, Showing> unvisited = new LinkedHashMap<>();
        private BigInteger unvisitedWeight = BigInteger.ZERO;

        /** The way to throw each face of the order so far. */
        private final List<Trace> visited = new ArrayList<>();

        private BigInteger faceWeight = BigInteger.ZERO;
        private BigInteger leftWeight = BigInteger.ONE;
        private final Map<Integer, Weights> ways = new HashMap<>();

        Group(boolean ours) {
            this.ours = ours;
        }

        void shows(F face, BigInteger weight, Trace trace) {
            unvisited.put(face, new Showing(weight, trace));
            unvisitedWeight = unvisitedWeight.add(weight);
        }

        private void visit(F face, boolean last) {
            Showing showing = Objects.requireNonNullElse(unvisited.remove(face), Showing.NEVER);
            visited.add(showing.trace());
            unvisitedWeight = unvisitedWeight.subtract(showing.weight());
            faceWeight = showing.weight();
            // A die that is left gets its weight from a later face, if there is one.
            leftWeight = last || unvisitedWeight.signum() == 0 ? unvisitedWeight : BigInteger.ONE;
            ways.clear();
        }

        /** Dice that no face of the order placed are shown with the first of the others. */
        private void visitTheRest() {
            visited.add(unvisited.values().stream()
                    .findFirst()
                    .orElse(Showing.NEVER)
                    .trace());
        }

        /** The weight of each number of these dice that can show the face just visited, from the fewest up. */
        private Weights ways(int left) {
            return ways.computeIfAbsent(left, n -> Counting.binomialTerms(n, faceWeight, leftWeight));
        }
    }

    /** How many dice of each group are not yet placed. */
    private static final class Left {
        static final Left NONE = new Left(new int[0]);

        final int[] dice;

        Left(int[] dice) {
            this.dice = dice;
        }

        Left less(int[] placed) {
            int[] fewer = new int[dice.length];
            for (int g = 0; g < dice.length; g++) {
                fewer[g] = dice[g] - placed[g];
            }
            return new Left(fewer);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Left that && Arrays.equals(dice, that.dice);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(dice);
        }
    }

    /** The states that have the same dice left and, if throws are wanted, the first history that reached each. */
    private static final class Bucket {
        /** Their positions in the layer. After the last face there is one bucket, which needs none. */
        final IntIndex states = new IntIndex();

        final Weights weights = new Weights(16);
        final List<History> histories = new ArrayList<>();
    }

    /** All that can have happened after some of the faces. */
    private static final class Layer<S> {
        final Index<S> states = new Index<>();
        final Map<Left, Bucket> buckets = new LinkedHashMap<>();
    }

    /** The dice that were left after each face, latest first. */
    private record History(Left left, @Nullable History before) {}

    private final List<Group<F>> groups;
    private final List<F> order;
    private final S start;
    private final Pool.OpposedStep<? super F, S> step;

    /** A walk that can be taken once. */
    FaceWalk(List<Group<F>> groups, List<F> order, S start, Pool.OpposedStep<? super F, S> step) {
        this.groups = groups;
        this.order = order;
        this.start = start;
        this.step = step;
    }

    Distribution<S> distribution() {
        Layer<S> end = walk(false);
        return Distribution.ofDistinct(end.states.values(), onlyBucket(end).weights);
    }

    Distribution<Traced<S>> traced() {
        Layer<S> end = walk(true);
        groups.forEach(Group::visitTheRest);
        Bucket bucket = onlyBucket(end);
        List<Traced<S>> ways = new ArrayList<>(bucket.histories.size());
        for (History history : bucket.histories) {
            ways.add(new Traced<>(end.states.values().get(ways.size()), out -> retrace(history, out)));
        }
        return Distribution.ofDistinct(ways, bucket.weights);
    }

    private static Bucket onlyBucket(Layer<?> end) {
        return end.buckets.values().iterator().next();
    }

    private Layer<S> walk(boolean tracing) {
        Left all = new Left(
                groups.stream().mapToInt(group -> group.positions.size()).toArray());
        Layer<S> layer = new Layer<>();
        Bucket first = new Bucket();
        first.weights.add(first.states.positionOf(layer.states.positionOf(start)), 1);
        if (tracing) {
            first.histories.add(new History(all, null));
        }
        layer.buckets.put(all, first);
        for (int f = 0; f < order.size(); f++) {
            layer = new Advance(layer, order.get(f), f == order.size() - 1).run();
        }
        return layer;
    }

    private int dice(boolean ours) {
        return groups.stream()
                .mapToInt(group -> group.ours == ours ? group.positions.size() : 0)
                .sum();
    }

    /** Places the dice that show one face. After the last face the dice left no longer matter, so all states merge. */
    private final class Advance {
        private static final int MOST_REMEMBERED = 1 << 20;

        private final Layer<S> from;
        private final Layer<S> to = new Layer<>();
        private final F face;
        private final boolean last;
        private final int theirCounts = dice(false) + 1;

        /** A state is met again with other dice left, so where each pair of counts leads is kept if there is room. */
        private final boolean remembers;

        private final int[][] remembered;
        private int size;

        Advance(Layer<S> from, F face, boolean last) {
            this.from = from;
            this.face = face;
            this.last = last;
            long counts = (dice(true) + 1L) * theirCounts;
            remembers = counts * from.states.values().size() <= MOST_REMEMBERED;
            remembered = new int[remembers ? (int) counts : 1][];
        }

        Layer<S> run() {
            groups.forEach(group -> group.visit(face, last));
            from.buckets.forEach(this::split);
            return to;
        }

        /** Goes through every answer to "how many of each group show this face?", the first group's changing fastest. */
        private void split(Left left, Bucket bucket) {
            Weights ways = Weights.ONE;
            int[] fewest = new int[groups.size()];
            int[] most = new int[groups.size()];
            for (int g = 0; g < groups.size(); g++) {
                Weights own = groups.get(g).ways(left.dice[g]);
                Counting.checkListing((long) ways.size() * own.size(), groups.size());
                ways = own.times(ways);
                fewest[g] = groups.get(g).leftWeight.signum() == 0 ? left.dice[g] : 0;
                most[g] = fewest[g] + own.size() - 1;
            }
            int[] showing = fewest.clone();
            for (int way = 0; way < ways.size(); way++) {
                place(bucket, left, showing, ways, way);
                for (int g = 0; g < showing.length && showing[g]++ == most[g]; g++) {
                    showing[g] = fewest[g];
                }
            }
        }

        /** Takes each state of a bucket through one answer, whose weight is at {@code way} in {@code ways}. */
        private void place(Bucket bucket, Left had, int[] showing, Weights ways, int way) {
            int ours = 0;
            int theirs = 0;
            for (int g = 0; g < showing.length; g++) {
                ours += groups.get(g).ours ? showing[g] : 0;
                theirs += groups.get(g).ours ? 0 : showing[g];
            }
            boolean tracing = !bucket.histories.isEmpty();
            Left left = last && !tracing ? Left.NONE : had.less(showing);
            Bucket target = to.buckets.computeIfAbsent(last ? Left.NONE : left, key -> new Bucket());
            int[] leadsTo = follow(bucket, ours, theirs);
            size -= target.weights.size();
            for (int i = 0; i < bucket.weights.size(); i++) {
                int state = leadsTo[bucket.states.get(i)] - 1;
                int position = last ? state : target.states.positionOf(state);
                if (tracing && position == target.histories.size()) {
                    target.histories.add(new History(left, bucket.histories.get(i)));
                }
                target.weights.addProduct(position, bucket.weights, i, ways, way);
            }
            size += target.weights.size();
            Counting.checkListing(size, 1);
        }

        /** For each state of the bucket, one more than the position of the state that these counts lead to. */
        private int[] follow(Bucket bucket, int ours, int theirs) {
            List<S> states = from.states.values();
            int counts = remembers ? ours * theirCounts + theirs : 0;
            if (remembered[counts] == null) {
                remembered[counts] = new int[states.size()];
            }
            int[] leadsTo = remembered[counts];
            for (int i = 0; i < bucket.weights.size(); i++) {
                int state = bucket.states.get(i);
                if (leadsTo[state] == 0 || !remembers) {
                    leadsTo[state] = 1 + to.states.positionOf(step.next(states.get(state), face, ours, theirs));
                }
            }
            return leadsTo;
        }
    }

    /** Follows a history back, giving each face to the dice that it placed. */
    private void retrace(History end, IntConsumer out) {
        Trace[] thrown = new Trace[dice(true) + dice(false)];
        int[] given = new int[groups.size()];
        int face = order.size();
        for (History history = end; history != null; history = history.before(), face--) {
            for (int g = 0; g < groups.size(); g++) {
                Group<F> group = groups.get(g);
                while (given[g] < history.left().dice[g]) {
                    thrown[group.positions.get(given[g]++)] = group.visited.get(face);
                }
            }
        }
        for (Trace die : thrown) {
            die.writeTo(out);
        }
    }
}
