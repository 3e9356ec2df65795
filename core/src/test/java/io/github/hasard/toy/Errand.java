package io.github.hasard.toy;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.PositionGame;
import io.github.hasard.effect.Rolling;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Move;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import java.util.random.RandomGenerator;

/** A game with no secrets that runs the steps it is given and ends: two sides, of two seats each. */
public final class Errand<W> extends PositionGame<W, Position<W>, Errand.Sight<W>> {
    public static final Seq<Seat> SEATS = List.of(
            new Seat(0, "north", "red"),
            new Seat(1, "east", "blue"),
            new Seat(2, "south", "red"),
            new Seat(3, "west", "blue"));

    public record Sight<W>(Seat seat, Position<W> position) implements View {
        @Override
        public String board() {
            return position.world().toString();
        }

        @Override
        public Json toJson() {
            return Json.of(board());
        }
    }

    /** A seat writes 1, 2 or 3. */
    public record Write(int seat) implements Ask<String> {
        @Override
        public Seat seat(String world) {
            return SEATS.get(seat);
        }

        @Override
        public String prompt(String world) {
            return "Write";
        }

        @Override
        public Seq<Guess.Call> moves(String world) {
            return Array.of(1, 2, 3).map(Guess.Call::new);
        }

        @Override
        public String resume(String world, Move move, Flow<String> flow) {
            return world + ((Guess.Call) move).value();
        }
    }

    /** The result of a roll is written, and a space. */
    public record Toss(Roll<Integer> roll) implements Rolling<String, Integer> {
        @Override
        public String what(String world) {
            return "Toss";
        }

        @Override
        public Roll<Integer> roll(String world) {
            return roll;
        }

        @Override
        public String settle(String world, Throw<Integer> thrown, Flow<String> flow) {
            return world + thrown.result() + " ";
        }
    }

    private final W world;
    private final Agenda<W> agenda;

    private Errand(W world, Agenda<W> agenda) {
        super(position -> position);
        this.world = world;
        this.agenda = agenda;
    }

    @SafeVarargs
    public static <W> Errand<W> of(W world, Step<W>... steps) {
        Agenda<W> agenda = Agenda.of(Effect.end(new Result("done", List.empty(), TreeMap.empty(), "Done.")));
        for (int i = steps.length - 1; i >= 0; i--) {
            agenda = agenda.push(steps[i]);
        }
        return new Errand<>(world, agenda);
    }

    @Override
    protected Position<W> position(Position<W> state) {
        return state;
    }

    @Override
    protected Sight<W> seenBy(Seat seat, Position<W> position) {
        return new Sight<>(seat, position);
    }

    @Override
    public String title() {
        return "An errand";
    }

    @Override
    public Setup setup() {
        return new Setup("errand", 1, Json.object(), Data.none());
    }

    @Override
    public Errand<W> with(Setup setup) {
        return this;
    }

    @Override
    public Seq<Seat> seats() {
        return SEATS;
    }

    @Override
    public Transition<Position<W>> opening() {
        return Position.start(world, agenda);
    }

    @Override
    public Position<W> imagine(Sight<W> view, RandomGenerator random) {
        return view.position();
    }

    @Override
    public int stepLimit() {
        return 4;
    }
}
