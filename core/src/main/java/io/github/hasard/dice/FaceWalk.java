package io.github.hasard.dice;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The exact odds of a {@link Fold}. It goes through faces, not dice: for each face it asks only how many of the dice
 * not yet placed show it, and histories that reach the same state with the same dice left merge.
 */
final class FaceWalk<F, S> {
    private final List<F> order;
    private final List<Group<F>> groups = new ArrayList<>();
    private final int dice;

    FaceWalk(Pool<F> ours, Pool<F> theirs, List<F> order) {
        this.order = order;
        this.dice = ours.size() + theirs.size();
        gather(ours, true, 0);
        gather(theirs, false, ours.size());
    }

    /** All the identical dice of one pool, wherever they stand in it. */
    private static final class Group<F> {
        final boolean ours;
        final List<Integer> positions = new ArrayList<>();
        final Map<F, Die.Kind<F>> unvisited = new LinkedHashMap<>();
        int unvisitedSides;

        Group(Die<F> die, boolean ours) {
            this.ours = ours;
            this.unvisitedSides = die.sides.size();
            die.kinds().forEach(kind -> unvisited.put(kind.face().value(), kind));
        }
    }

    /** One answer to "how many show this face?": a count for each group, and the dice that this leaves. */
    private record Split(List<Integer> left, int ours, int theirs, BigInteger weight) {}

    /** A state, its weight, and the first history that reached it. */
    private static final class Cell<S> {
        final S state;
        final @Nullable Cell<S> parent;
        final List<Integer> left;
        BigInteger weight;

        Cell(S state, @Nullable Cell<S> parent, List<Integer> left, BigInteger weight) {
            this.state = state;
            this.parent = parent;
            this.left = left;
            this.weight = weight;
        }
    }

    private void gather(Pool<F> pool, boolean ours, int firstPosition) {
        Map<Die<F>, Group<F>> alike = new LinkedHashMap<>();
        int position = firstPosition;
        for (Die<F> die : pool.dice()) {
            alike.computeIfAbsent(die, key -> new Group<>(key, ours)).positions.add(position++);
        }
        groups.addAll(alike.values());
    }

    /** Walks once. The groups are used up on the way. */
    <R> Distribution<R> run(S start, Pool.OpposedStep<? super F, S> step, BiFunction<S, Trace, R> publish) {
        List<Integer> all = groups.stream().map(group -> group.positions.size()).toList();
        Map<List<Integer>, Map<S, Cell<S>>> layer = new LinkedHashMap<>();
        layer.computeIfAbsent(all, key -> new LinkedHashMap<>())
                .put(start, new Cell<>(start, null, all, BigInteger.ONE));
        int[][] sides = new int[order.size() + 1][groups.size()];
        for (int f = 0; f < order.size(); f++) {
            layer = advance(layer, order.get(f), f == order.size() - 1, sides[f], step);
        }
        for (int g = 0; g < groups.size(); g++) {
            sides[order.size()][g] = groups.get(g).unvisited.values().stream()
                    .mapToInt(Die.Kind::side)
                    .findFirst()
                    .orElse(0);
        }
        List<R> results = new ArrayList<>();
        List<BigInteger> weights = new ArrayList<>();
        for (Map<S, Cell<S>> cells : layer.values()) {
            for (Cell<S> cell : cells.values()) {
                results.add(publish.apply(cell.state, out -> retrace(cell, sides, out)));
                weights.add(cell.weight);
            }
        }
        return Distribution.ofDistinct(results, weights.toArray(new BigInteger[0]));
    }

    /** Places the dice that show one face. After the last face the dice left no longer matter, so all states merge. */
    private Map<List<Integer>, Map<S, Cell<S>>> advance(
            Map<List<Integer>, Map<S, Cell<S>>> layer,
            F face,
            boolean last,
            int[] sides,
            Pool.OpposedStep<? super F, S> step) {
        int[] showing = new int[groups.size()];
        for (int g = 0; g < groups.size(); g++) {
            Die.Kind<F> kind = groups.get(g).unvisited.remove(face);
            if (kind != null) {
                sides[g] = kind.side();
                showing[g] = kind.weight();
                groups.get(g).unvisitedSides -= kind.weight();
            }
        }
        Map<List<Integer>, Map<S, Cell<S>>> next = new LinkedHashMap<>();
        int size = 0;
        for (Map.Entry<List<Integer>, Map<S, Cell<S>>> entry : layer.entrySet()) {
            List<Cell<S>> cells = new ArrayList<>(entry.getValue().values());
            for (Split split : splits(entry.getKey(), showing, last)) {
                Map<S, Cell<S>> target =
                        next.computeIfAbsent(last ? List.of() : split.left(), key -> new LinkedHashMap<>());
                boolean oneWay = split.weight().equals(BigInteger.ONE);
                for (Cell<S> cell : cells) {
                    S state = step.next(cell.state, face, split.ours(), split.theirs());
                    BigInteger weight = oneWay ? cell.weight : cell.weight.multiply(split.weight());
                    Cell<S> known = target.putIfAbsent(state, new Cell<>(state, cell, split.left(), weight));
                    if (known == null) {
                        Counting.checkListing(++size, 1);
                    } else {
                        known.weight = known.weight.add(weight);
                    }
                }
            }
        }
        return next;
    }

    private List<Split> splits(List<Integer> left, int[] showing, boolean last) {
        List<Split> splits = List.of(new Split(List.of(), 0, 0, BigInteger.ONE));
        for (int g = 0; g < groups.size(); g++) {
            Group<F> group = groups.get(g);
            int n = left.get(g);
            int most = showing[g] == 0 ? 0 : n;
            BigInteger[] choices = Counting.binomials(n, most);
            List<Split> longer = new ArrayList<>();
            for (int k = group.unvisitedSides == 0 ? n : 0; k <= most; k++) {
                BigInteger weight =
                        choices[k].multiply(BigInteger.valueOf(showing[g]).pow(k));
                if (last) {
                    weight = weight.multiply(
                            BigInteger.valueOf(group.unvisitedSides).pow(n - k));
                }
                for (Split split : splits) {
                    List<Integer> rest = new ArrayList<>(split.left());
                    rest.add(n - k);
                    longer.add(new Split(
                            rest,
                            split.ours() + (group.ours ? k : 0),
                            split.theirs() + (group.ours ? 0 : k),
                            split.weight().multiply(weight)));
                }
                Counting.checkListing(longer.size(), groups.size());
            }
            splits = longer;
        }
        return splits;
    }

    /** Follows a cell's history back, giving each face to the dice that it placed. */
    private void retrace(Cell<S> end, int[][] sides, IntConsumer out) {
        int[] thrown = new int[dice];
        int[] given = new int[groups.size()];
        int face = order.size();
        for (Cell<S> cell = end; cell != null; cell = cell.parent, face--) {
            for (int g = 0; g < groups.size(); g++) {
                while (given[g] < cell.left.get(g)) {
                    thrown[groups.get(g).positions.get(given[g]++)] = sides[face][g];
                }
            }
        }
        Trace.of(thrown, dice).writeTo(out);
    }
}
