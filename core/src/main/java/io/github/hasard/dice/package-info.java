/**
 * The dice algebra: values that describe chance.
 *
 * <p>A {@link io.github.hasard.dice.Roll} is built from a {@link io.github.hasard.dice.Die}, a {@link
 * io.github.hasard.dice.Pool} of dice, a {@link io.github.hasard.dice.Deck} or the notation of {@link
 * io.github.hasard.dice.Dice}, and combined with {@code map}, {@code flatMap} and {@code zip}. One description can be
 * sampled, turned into an exact {@link io.github.hasard.dice.Distribution}, checked against real dice, and printed.
 *
 * <p>Every type is immutable and may be shared between threads. Functions given to this package must be pure, because
 * they may be called more than once, and their results must be non-null and equal by value. Whatever is refused throws
 * {@link io.github.hasard.dice.DiceException}.
 */
package io.github.hasard.dice;
