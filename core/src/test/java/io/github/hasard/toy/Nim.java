package io.github.hasard.toy;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;
import java.util.random.RandomGenerator;

/** Players take one to three sticks in turn, and the last stick wins: so leaving a multiple of four always does. */
public record Nim(int sticks) implements Game<Nim.Pile, Nim.Pile> {
    private static final Seq<Seat> SEATS = List.of(Seat.of(0, "first"), Seat.of(1, "second"));

    /** The state, which is also the view of the seat to move. */
    public record Pile(Seat seat, int sticks) implements View {
        @Override
        public String board() {
            return "|".repeat(sticks);
        }

        @Override
        public Json toJson() {
            return Json.of(sticks);
        }

        Seat other() {
            return SEATS.get(1 - seat.index());
        }
    }

    @Override
    public String title() {
        return "Nim";
    }

    @Override
    public Setup setup() {
        return new Setup("nim", 1, Json.of(sticks), Data.none());
    }

    @Override
    public Nim with(Setup setup) {
        return new Nim(setup.options().decode(node -> node.whole(1, 100)));
    }

    @Override
    public Seq<Seat> seats() {
        return SEATS;
    }

    @Override
    public Transition<Pile> opening() {
        return new Transition<>(new Pile(SEATS.head(), sticks), List.empty());
    }

    @Override
    public Turn turn(Pile pile) {
        return pile.sticks() == 0
                ? new Turn.Over(new Result("last-stick", List.of(pile.other().side()), TreeMap.empty(), "Done."))
                : new Turn.Decision(
                        pile.seat(),
                        "Take",
                        List.rangeClosed(1, Math.min(3, pile.sticks())).map(Guess.Call::new),
                        false);
    }

    @Override
    public Either<Refusal, Transition<Pile>> play(Pile pile, Move move) {
        return Either.right(new Transition<>(
                new Pile(pile.other(), pile.sticks() - ((Guess.Call) move).value()), List.empty()));
    }

    @Override
    public Either<Refusal, Move> parse(Pile pile, String text) {
        return ((Turn.Decision) turn(pile)).find(text).toEither(new Refusal("illegal-move", text));
    }

    @Override
    public Pile view(Pile pile, Seat seat) {
        return pile;
    }

    @Override
    public Pile imagine(Pile view, RandomGenerator random) {
        return view;
    }

    @Override
    public int stepLimit() {
        return sticks;
    }
}
