package io.github.hasard.dice;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** The total value of a pool's kept dice. Its odds come from the fastest method that suits the pool. */
final class Score<F> extends Roll<Integer> {
    private final Pool<F> pool;
    private final ToIntFunction<? super F> value;
    private final Keep keep;

    Score(Pool<F> pool, ToIntFunction<? super F> value, Keep keep) {
        this.pool = pool;
        this.value = value;
        this.keep = keep;
    }

    @Override
    Integer resolve(Source source) {
        int[] values = new int[pool.size()];
        int thrown = 0;
        for (Run<F> run : pool.runs) {
            for (int d = 0; d < run.count(); d++) {
                values[thrown++] = value.applyAsInt(run.die().resolve(source));
            }
        }
        return keep.total(values);
    }

    @Override
    Distribution<Traced<Integer>> traced() {
        if (keep.count() < pool.size()) {
            return (pool.runs.size() == 1 ? alike(pool.runs.get(0), keep) : faceByFace(pool, keep)).traced();
        }
        List<Roll<Integer>> totals = new ArrayList<>();
        for (Run<F> run : pool.runs) {
            totals.add(alike(run, new Keep(run.count(), true)));
        }
        return Rolls.joined(totals, 0, (a, b) -> Counting.toInt((long) a + b)).traced();
    }

    private Roll<Integer> alike(Run<F> run, Keep kept) {
        Roll<Integer> die = run.die().map(value::applyAsInt);
        return Row.suits(die.distribution())
                ? new Total(die, run.count(), kept)
                : faceByFace(run.die().times(run.count()), kept);
    }

    /** Walks the faces from the kept end, taking dice until there are enough. */
    private Roll<Integer> faceByFace(Pool<F> dice, Keep kept) {
        Seq<F> ascending = Array.ofAll(dice.runs)
                .flatMap(run -> run.die().faces())
                .distinct()
                .sortBy(value::applyAsInt);
        Ranks first = new Ranks(0, kept.count());
        return dice.fold(
                        kept.highest() ? ascending.reverse() : ascending,
                        Ranks.Partial.NONE,
                        (state, face, count) -> first.after(state, count, value.applyAsInt(face)))
                .map(state -> Counting.toInt(state.total()));
    }

    @Override
    public boolean isCertain() {
        return pool.isCertain();
    }

    @Override
    public String toString() {
        return pool + keep.describe(pool.size());
    }
}
