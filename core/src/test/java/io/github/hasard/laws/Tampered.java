package io.github.hasard.laws;

import io.github.hasard.data.Json;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.toy.Guess;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.random.RandomGenerator;

/** One round of {@link Guess}, for a test to override the method that it wants broken. */
class Tampered implements Game<Position<Guess.Board>, Guess.Sight> {
    private final Game<Position<Guess.Board>, Guess.Sight> sound =
            Guess.game().withData(Json.object().with("rounds", 1));

    @Override
    public String title() {
        return sound.title();
    }

    @Override
    public Setup setup() {
        return sound.setup();
    }

    @Override
    public Tampered with(Setup setup) {
        return this;
    }

    @Override
    public Seq<Seat> seats() {
        return sound.seats();
    }

    @Override
    public Transition<Position<Guess.Board>> opening() {
        return sound.opening();
    }

    @Override
    public Turn turn(Position<Guess.Board> state) {
        return sound.turn(state);
    }

    @Override
    public Either<Refusal, Transition<Position<Guess.Board>>> play(Position<Guess.Board> state, Move move) {
        return sound.play(state, move);
    }

    @Override
    public Either<Refusal, Move> parse(Position<Guess.Board> state, String text) {
        return sound.parse(state, text);
    }

    @Override
    public Guess.Sight view(Position<Guess.Board> state, Seat seat) {
        return sound.view(state, seat);
    }

    @Override
    public Position<Guess.Board> imagine(Guess.Sight view, RandomGenerator random) {
        return sound.imagine(view, random);
    }

    @Override
    public int stepLimit() {
        return sound.stepLimit();
    }
}
