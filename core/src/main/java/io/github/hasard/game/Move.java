package io.github.hasard.game;

/** One small choice by a seat, or one {@link Outcome} of chance. Moves are immutable and equal by value. */
public interface Move {
    /** A short text on one line, unique within its turn, that {@link Game#parse} reads back. Records store it. */
    String text();
}
