package io.github.hasard.dice;

import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * A description of chance. It can be sampled ({@link #sample}, {@link #cast}), worked out exactly ({@link
 * #distribution}, {@link #outcomes}), checked against real dice ({@link #read}) and printed ({@link #toString}).
 *
 * <p>Each use of a roll is a fresh throw: {@code d6.zip(d6, Integer::sum)} throws two dice, and {@code d6.map(n -> 2 *
 * n)} throws one. {@link Die}, {@link Pool} and {@link Dice} are equal by value; a roll built with a function is not,
 * so compare its distribution.
 *
 * @param <T> the type of the result, which must be equal by value
 */
public abstract class Roll<T> {
    Roll() {}

    /** A result that needs no dice. */
    public static <T> Roll<T> always(T result) {
        return new Rolls.Always<>(Objects.requireNonNull(result, "A result cannot be null."));
    }

    /** Each of the rolls in turn, with their results in the same order. */
    public static <T> Roll<Seq<T>> sequence(Seq<? extends Roll<? extends T>> rolls) {
        return new Rolls.InTurn<>(List.copyOf(rolls.asJava()));
    }

    /** Throws the dice. It uses only {@code nextLong()}, so one stream gives the same results on every JDK. */
    public final T sample(RandomGenerator random) {
        return resolve(sides -> Source.below(sides.size(), random));
    }

    /** The same draw as {@link #sample}, also remembering the face that each die showed. */
    public final Throw<T> cast(RandomGenerator random) {
        Source.Casting dice = new Source.Casting(random);
        T result = resolve(dice);
        return new Throw<>(this, result, dice.trace());
    }

    /**
     * The exact odds of each result, worked out afresh at each call.
     *
     * @throws DiceException if there are too many outcomes to list
     */
    public Distribution<T> distribution() {
        return traced().relabel(Traced::result);
    }

    /**
     * One throw for each distinct result, with the probability of that result, in the order of {@link #distribution}.
     *
     * @throws DiceException if there are too many outcomes to list
     */
    public final Distribution<Throw<T>> outcomes() {
        return traced().relabel(way -> new Throw<>(this, way.result(), way.trace()));
    }

    /**
     * Accepts real dice: the label of each face in the order thrown, in any case, separated by spaces or commas. A
     * d10 may show 0 for 10, and a d100 may show 00 for 100 or be two dice, such as "40 7".
     *
     * @return the throw, or a sentence saying that a face is impossible or that there are too few or too many
     */
    public final Either<String, Throw<T>> read(String faces) {
        return RealDice.read(this, faces);
    }

    /** Whether this needs no dice or cards at all. A die whose faces are all alike still has to be thrown. */
    public abstract boolean isCertain();

    /** The same dice, with a function of their result. It prints as this does. */
    public final <U> Roll<U> map(Function<? super T, ? extends U> function) {
        return new Rolls.Mapped<>(this, function);
    }

    /** This roll, and then one that depends on its result. */
    public final <U> Roll<U> flatMap(Function<? super T, ? extends Roll<? extends U>> next) {
        return new Rolls.Chained<>(this, next);
    }

    /** This roll and then the other, with their results combined. */
    public final <U, R> Roll<R> zip(Roll<U> other, BiFunction<? super T, ? super U, ? extends R> combine) {
        return new Rolls.Zipped<>(this, other, combine);
    }

    /** The same roll, printed as {@code name}. */
    public final Roll<T> named(String name) {
        return new Rolls.Named<>(this, name);
    }

    /** Throws the whole roll again if its result is {@code unwanted}. The second result stands. */
    public final Roll<T> rerollOnce(Predicate<? super T> unwanted) {
        return new Rerolls.Once<>(this, unwanted);
    }

    /**
     * Throws the whole roll again until its result is {@code wanted}. This works out the distribution at once, to be
     * sure that the throwing will stop.
     *
     * @throws DiceException if no result is wanted, or fewer than one throw in a million
     */
    public final Roll<T> rerollUntil(Predicate<? super T> wanted) {
        return Rerolls.Until.checked(this, wanted);
    }

    /** The roll as a player would say it: "2d6+1", "2 red + 1 white", "a card from 52". */
    @Override
    public abstract String toString();

    /** Runs the roll, asking the source about each die in turn. */
    abstract T resolve(Source source);

    /** The distribution, with a way to throw each result. */
    abstract Distribution<Traced<T>> traced();
}
