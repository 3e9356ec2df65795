package io.github.hasard.dice;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Dice thrown together, which may be of different kinds. Equal when they have the same dice in the same order, which
 * is the order in which their faces are cast and read.
 *
 * <p>The pool's own distribution lists every {@link Tally}. {@link #count}, {@link #sum}, the keeps and drops and
 * {@link #fold} never do, so use them for large pools.
 *
 * @param <F> the type of the faces
 */
public final class Pool<F> extends Roll<Tally<F>> {
    /**
     * One step of {@link #fold}.
     *
     * @param <F> the type of the faces
     * @param <S> the type of the state
     */
    @FunctionalInterface
    public interface Step<F, S> {
        /** The state after learning that {@code count} dice, perhaps none, show {@code face}. */
        S next(S state, F face, int count);
    }

    /**
     * One step of {@link #foldAgainst}.
     *
     * @param <F> the type of the faces
     * @param <S> the type of the state
     */
    @FunctionalInterface
    public interface OpposedStep<F, S> {
        /** The state after learning how many dice of each pool, perhaps none, show {@code face}. */
        S next(S state, F face, int ours, int theirs);
    }

    final List<Run<F>> runs;
    private final int size;

    private Pool(List<Run<F>> runs, int size) {
        this.runs = runs;
        this.size = size;
    }

    /** No dice. */
    public static <F> Pool<F> empty() {
        return new Pool<>(List.of(), 0);
    }

    /** These dice, in this order. */
    public static <F> Pool<F> of(Iterable<Die<F>> dice) {
        List<Run<F>> runs = new ArrayList<>(4);
        int size = 0;
        for (Die<F> die : dice) {
            size = checkedSize(size + 1L);
            append(runs, die, 1);
        }
        return new Pool<>(runs, size);
    }

    /**
     * This pool followed by {@code n} of the die.
     *
     * @throws DiceException if {@code n} is negative, or the pool would pass 100,000 dice
     */
    public Pool<F> plus(Die<F> die, int n) {
        if (n < 0) {
            throw new DiceException("Cannot throw " + n + " dice.");
        }
        if (n == 0) {
            return this;
        }
        int total = checkedSize((long) size + n);
        List<Run<F>> longer = runsWithRoomFor(1);
        append(longer, die, n);
        return new Pool<>(longer, total);
    }

    /** This pool followed by the other. */
    public Pool<F> plus(Pool<F> other) {
        int total = checkedSize((long) size + other.size);
        List<Run<F>> longer = runsWithRoomFor(other.runs.size());
        for (Run<F> run : other.runs) {
            append(longer, run.die(), run.count());
        }
        return new Pool<>(longer, total);
    }

    /** How many dice there are. */
    public int size() {
        return size;
    }

    /** Every die, in order. */
    public Seq<Die<F>> dice() {
        List<Die<F>> dice = new ArrayList<>(size);
        for (Run<F> run : runs) {
            dice.addAll(Collections.nCopies(run.count(), run.die()));
        }
        return Array.ofAll(dice);
    }

    /**
     * The face of every die, in the order of {@link #dice()}. Identical dice next to each other cannot be told apart,
     * so their faces are sorted into the order in which the die lists them.
     */
    public Roll<Seq<F>> each() {
        return new EachDie<>(this);
    }

    /** How many dice show a face that passes the test. */
    public Roll<Integer> count(Predicate<? super F> test) {
        return sum(face -> test.test(face) ? 1 : 0);
    }

    /** The total value of all the dice: {@code sum(n -> n)} for numbered dice. */
    public Roll<Integer> sum(ToIntFunction<? super F> value) {
        return keepHighest(size, value);
    }

    /** The total value of the {@code n} highest dice, or of all of them if there are fewer. */
    public Roll<Integer> keepHighest(int n, ToIntFunction<? super F> value) {
        return new Score<>(this, value, new Keep(atMostAll(n), true));
    }

    /** The total value of the {@code n} lowest dice, or of all of them if there are fewer. */
    public Roll<Integer> keepLowest(int n, ToIntFunction<? super F> value) {
        return new Score<>(this, value, new Keep(atMostAll(n), false));
    }

    /** The total value without the {@code n} highest dice: 0 if none is left. */
    public Roll<Integer> dropHighest(int n, ToIntFunction<? super F> value) {
        return keepLowest(size - atMostAll(n), value);
    }

    /** The total value without the {@code n} lowest dice: 0 if none is left. */
    public Roll<Integer> dropLowest(int n, ToIntFunction<? super F> value) {
        return keepHighest(size - atMostAll(n), value);
    }

    /**
     * Any rule that can be stated face by face. The step is told how many dice show each face of {@code order} in
     * turn; faces that are not listed are ignored. Equal states merge, so the cost of the exact odds follows the number
     * of distinct states, not of throws: keep in the state only what the rule needs.
     *
     * @throws DiceException if a face is listed twice
     */
    public <S> Roll<S> fold(Seq<F> order, S start, Step<? super F, S> step) {
        return foldAgainst(empty(), order, start, (state, face, ours, theirs) -> step.next(state, face, ours));
    }

    /** As {@link #fold}, for this pool against another, which is thrown after it. */
    public <S> Roll<S> foldAgainst(Pool<F> other, Seq<F> order, S start, OpposedStep<? super F, S> step) {
        return new Fold<>(this, other, order.toJavaList(), start, step);
    }

    @Override
    public boolean isCertain() {
        return size == 0;
    }

    @Override
    Tally<F> resolve(Source source) {
        List<Face<F>> shown = new ArrayList<>(size);
        for (int r = 0; r < runs.size(); r++) {
            Sides<F> sides = runs.get(r).die().sides;
            for (int left = runs.get(r).count(); left > 0; left--) {
                shown.add(sides.face(source.pick(sides)));
            }
        }
        return new Tally<>(shown);
    }

    @Override
    Distribution<Traced<Tally<F>>> traced() {
        return tallies(0, runs.size());
    }

    private Distribution<Traced<Tally<F>>> tallies(int from, int to) {
        if (from == to) {
            return Roll.always(new Tally<F>(List.of())).traced();
        }
        if (from + 1 == to) {
            return runs.get(from).multisets().relabel(way -> way.with(new Tally<>(way.result())));
        }
        int middle = (from + to) >>> 1;
        return tallies(from, middle)
                .zip(tallies(middle, to), (a, b) -> a.then(b, a.result().plus(b.result())));
    }

    private List<Run<F>> runsWithRoomFor(int more) {
        List<Run<F>> copy = new ArrayList<>(runs.size() + more);
        for (int r = 0; r < runs.size(); r++) {
            copy.add(runs.get(r));
        }
        return copy;
    }

    private static <F> void append(List<Run<F>> runs, Die<F> die, int n) {
        int last = runs.size() - 1;
        if (last >= 0 && runs.get(last).die().equals(die)) {
            runs.set(last, new Run<>(die, runs.get(last).count() + n));
        } else {
            runs.add(new Run<>(die, n));
        }
    }

    private static int checkedSize(long size) {
        if (size > Counting.MAX_DICE) {
            throw new DiceException("A pool of " + size + " dice is over the limit of " + Counting.MAX_DICE + ".");
        }
        return (int) size;
    }

    private int atMostAll(int n) {
        if (n < 0) {
            throw new DiceException("Cannot keep or drop " + n + " dice.");
        }
        return Math.min(n, size);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pool<?> that && runs.equals(that.runs);
    }

    @Override
    public int hashCode() {
        return runs.hashCode();
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" + ").setEmptyValue(Rolls.NO_DICE);
        for (Run<F> run : runs) {
            text.add(run.die().describe(run.count()));
        }
        return text.toString();
    }
}
