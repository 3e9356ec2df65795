package io.github.hasard.effect;

import java.util.function.BiFunction;
import java.util.function.ToIntBiFunction;

/**
 * A rule that waits for a named moment of the game, and answers it with an effect or a number. Each game exports its
 * moments as records, and each says which answers count there.
 *
 * <pre>{@code
 * Hook.on(Entered.class, "A unit that enters a swamp is wounded.", (field, entered) -> ...)
 * }</pre>
 *
 * An answer must follow from the world and the moment alone.
 *
 * @param <W> what it sees of the world
 */
public final class Hook<W> {
    private final Class<?> moment;
    private final String words;
    private final BiFunction<W, Object, Effect<W>> effect;
    private final ToIntBiFunction<W, Object> number;

    private Hook(
            Class<?> moment, String words, BiFunction<W, Object, Effect<W>> effect, ToIntBiFunction<W, Object> number) {
        this.moment = moment;
        this.words = words;
        this.effect = effect;
        this.number = number;
    }

    /** Answers a moment with an effect, or with {@link Effect#nothing} to let it pass. {@code words} is a sentence. */
    @SuppressWarnings("unchecked") // A hook is given only moments of its own class.
    public static <W, M> Hook<W> on(Class<M> moment, String words, BiFunction<W, M, Effect<W>> answer) {
        return new Hook<>(moment, words, (BiFunction<W, Object, Effect<W>>) answer, (world, now) -> 0);
    }

    /** Answers a moment with a number to add, such as a modifier to a roll. */
    public static <W, M> Hook<W> adding(Class<M> moment, String words, ToIntBiFunction<W, M> answer) {
        return new Hook<>(
                moment,
                words,
                (world, now) -> Effect.nothing(),
                (world, now) -> answer.applyAsInt(world, moment.cast(now)));
    }

    /** The moment that it waits for. */
    Class<?> moment() {
        return moment;
    }

    /** What it does, in a sentence. */
    public String describe() {
        return words;
    }

    Effect<W> effect(W world, Object now) {
        return effect.apply(world, now);
    }

    int number(W world, Object now) {
        return number.applyAsInt(world, now);
    }

    @Override
    public String toString() {
        return words;
    }
}
