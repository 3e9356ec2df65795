package io.github.hasard.game;

import io.vavr.control.Option;

/**
 * One step of a match's history.
 *
 * @param seat who chose the move; none when it is an {@link Outcome} of chance
 * @param <S> the game's state
 */
public record Ply<S>(Option<Seat> seat, Move move, Transition<S> transition) {}
