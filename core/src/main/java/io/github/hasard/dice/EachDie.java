package io.github.hasard.dice;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A pool read die by die. */
final class EachDie<F> extends Roll<Seq<F>> {
    private final Pool<F> pool;

    EachDie(Pool<F> pool) {
        this.pool = pool;
    }

    @Override
    Seq<F> resolve(Source source) {
        List<F> faces = new ArrayList<>(pool.size());
        int[] sides = new int[pool.size()];
        for (int r = 0; r < pool.runs.size(); r++) {
            Die<F> die = pool.runs.get(r).die();
            int count = pool.runs.get(r).count();
            for (int d = 0; d < count; d++) {
                sides[d] = die.firstAlike(source.pick(die.sides));
            }
            Arrays.sort(sides, 0, count);
            for (int d = 0; d < count; d++) {
                faces.add(die.value(sides[d]));
            }
        }
        return Array.ofAll(faces);
    }

    @Override
    Distribution<Traced<Seq<F>>> traced() {
        Distribution<Traced<Seq<F>>> all = Roll.<Seq<F>>always(Array.empty()).traced();
        for (int r = 0; r < pool.runs.size(); r++) {
            Distribution<Traced<Seq<F>>> next =
                    pool.runs.get(r).multisets().relabel(way -> way.with(Face.values(way.result())));
            Counting.checkListing((long) all.size() * next.size(), pool.size());
            all = r == 0 ? next : all.pair(next, (a, b) -> a.then(b, a.result().appendAll(b.result())));
        }
        return all;
    }

    @Override
    public boolean isCertain() {
        return pool.isCertain();
    }

    @Override
    public String toString() {
        return pool.toString();
    }
}
