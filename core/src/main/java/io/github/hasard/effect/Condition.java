package io.github.hasard.effect;

/**
 * A question about the world, as plain data: implement it with a record or an enum.
 *
 * @param <W> the game's world
 */
public interface Condition<W> {
    /** Whether it is true of a world. */
    boolean holds(W world);

    /** The condition as a clause that can follow "if". */
    String describe();
}
