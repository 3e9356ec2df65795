package io.github.hasard.effect;

/**
 * Something that the rules have yet to do. A step is a record or an enum constant, never a lambda, so that a suspended
 * game is equal by value. Every seat can see the agenda, so a step holds no secret.
 *
 * @param <W> the game's world
 */
public interface Step<W> {
    /** Returns the changed world, and tells {@code flow} what happened and what follows. */
    W run(W world, Flow<W> flow);
}
