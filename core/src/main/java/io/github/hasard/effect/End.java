package io.github.hasard.effect;

import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Result;
import io.github.hasard.game.Turn;
import io.vavr.control.Either;

/** Ends the game, and stays as the only step on the agenda. */
record End<W>(Result result) implements Effect<W>, Pause<W> {
    @Override
    public W run(W world, Flow<W> flow) {
        flow.end(result);
        return world;
    }

    @Override
    public Either<Refusal, Move> parse(W world, Turn turn, String text) {
        return Either.left(Refusal.gameOver());
    }

    @Override
    public Either<Refusal, Move> accept(W world, Turn turn, Move move) {
        return Either.left(Refusal.gameOver());
    }

    @Override
    public W resume(W world, Move move, Flow<W> flow) {
        return run(world, flow);
    }

    @Override
    public String describe() {
        return "the game ends";
    }
}
