package io.github.hasard.toy;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Announced;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Rolling;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.scene.Scene;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * A game small enough to work out by hand. For some rounds the hider secretly picks 1, 2 or 3 and the seeker guesses; a
 * right guess scores a die, rolled again on a 1, and a wrong one gives the hider 2. A {@link Fault} can be planted.
 */
public record Guess(Setup setup, Fault fault) implements Game<Position<Guess.Board>, Guess.Sight> {
    public static final Seat HIDER = Seat.of(0, "hider");
    public static final Seat SEEKER = Seat.of(1, "seeker");

    public enum Fault {
        NONE,
        VIEW_LEAKS,
        JSON_LEAKS,
        SCENE_LEAKS,
        EVENT_LEAKS,
        MOVES_LEAK,
        REFUSAL_LEAKS,
        IMAGINES_ONE_STATE,
        IMAGINES_WRONGLY,
        LISTS_A_REFUSED_MOVE,
        ACCEPTS_ANYTHING,
        TWO_MOVES_ONE_TEXT,
        NEVER_ENDS,
        LAMBDA_ON_AGENDA
    }

    public record Board(int hidden, int hider, int seeker, int lastShown) {}

    public record Call(int value) implements Move {
        @Override
        public String text() {
            return "number " + value;
        }
    }

    public record Hid(int value, Fault fault) implements Event {
        @Override
        public String text() {
            return "The hider hides " + value + ".";
        }

        @Override
        public Option<Event> seenBy(Seat seat) {
            return Option.some(
                    seat.equals(HIDER) || fault == Fault.EVENT_LEAKS ? this : new Announced("The hider hides."));
        }
    }

    public record Sight(Seat seat, Board known, boolean hiding, Agenda<Board> agenda, Supplier<Json> extra)
            implements View {
        @Override
        public String board() {
            return known.toString();
        }

        @Override
        public Json toJson() {
            return Json.of(known).with("extra", extra.get().get("json"));
        }

        @Override
        public Scene scene() {
            return Scene.of("Guess", seat.name())
                    .withCaption(extra.get().get("scene").toString())
                    .withTracks(List.of(
                            Scene.Track.of("hider", "Hider", known.hider()),
                            Scene.Track.of("seeker", "Seeker", known.seeker())));
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Sight that
                    && known.equals(that.known)
                    && hiding == that.hiding
                    && agenda.equals(that.agenda);
        }

        @Override
        public int hashCode() {
            return known.hashCode();
        }
    }

    public static Guess game() {
        return withFault(Fault.NONE);
    }

    public static Guess withFault(Fault fault) {
        return new Guess(new Setup("guess", 1, Json.object(), new Data(Json.parse("{\"rounds\": 4}", "guess"))), fault);
    }

    /** Changes what the seeker cannot know. */
    public static Position<Board> disguise(Position<Board> state, Seat seat, RandomGenerator random) {
        Board table = state.world();
        return seat.equals(HIDER) || table.hidden() == 0
                ? state
                : Position.of(hide(table, 1 + random.nextInt(3)), state.agenda());
    }

    private static Board hide(Board table, int number) {
        return new Board(number, table.hider(), table.seeker(), table.lastShown());
    }

    record Hide(int roundsLeft, Fault fault) implements Ask<Board> {
        @Override
        public Seat seat(Board table) {
            return HIDER;
        }

        @Override
        public String prompt(Board table) {
            return "Hide";
        }

        @Override
        public Seq<Call> moves(Board table) {
            return roundsLeft == 0
                    ? List.empty()
                    : List.of(1, 2, fault == Fault.TWO_MOVES_ONE_TEXT ? 2 : 3).map(Call::new);
        }

        @Override
        public Board resume(Board table, Move move, Flow<Board> flow) {
            flow.emit(new Hid(((Call) move).value(), fault));
            flow.then(new Seek(fault));
            if (fault == Fault.LAMBDA_ON_AGENDA) {
                flow.then((world, later) -> roundsLeft > 0 ? world : table);
            }
            flow.then(new Hide(fault == Fault.NEVER_ENDS ? 1 : roundsLeft - 1, fault));
            return hide(table, ((Call) move).value());
        }

        @Override
        public Board skip(Board table, Flow<Board> flow) {
            Seq<String> winners = table.hider() == table.seeker()
                    ? List.empty()
                    : List.of(table.hider() > table.seeker() ? "hider" : "seeker");
            flow.end(new Result(
                    winners.isEmpty() ? "tie" : "points",
                    winners,
                    LinkedHashMap.of("hider", table.hider(), "seeker", table.seeker()),
                    "Done."));
            return table;
        }
    }

    record Seek(Fault fault) implements Ask<Board> {
        @Override
        public Seat seat(Board table) {
            return SEEKER;
        }

        @Override
        public String prompt(Board table) {
            return "Seek";
        }

        @Override
        public Seq<Call> moves(Board table) {
            return List.of(1, 2, 3)
                    .filter(n -> fault != Fault.MOVES_LEAK || n != table.hidden())
                    .filter(n -> fault != Fault.REFUSAL_LEAKS || n != 3)
                    .map(Call::new);
        }

        @Override
        public Option<Refusal> refusal(Board table, Move move) {
            return Option.when(
                    fault == Fault.REFUSAL_LEAKS, () -> new Refusal("cold", "It is " + table.hidden() + "."));
        }

        @Override
        public Board resume(Board table, Move move, Flow<Board> flow) {
            boolean right = ((Call) move).value() == table.hidden();
            if (right) {
                flow.then(new Score());
            }
            return new Board(0, table.hider() + (right ? 0 : 2), table.seeker(), table.hidden());
        }
    }

    record Score() implements Rolling<Board, Integer> {
        @Override
        public String what(Board table) {
            return "Score";
        }

        @Override
        public Roll<Integer> roll(Board table) {
            return Die.D6;
        }

        @Override
        public Board settle(Board table, Throw<Integer> thrown, Flow<Board> flow) {
            if (thrown.result() == 1) {
                flow.then(this);
                return table;
            }
            return new Board(0, table.hider(), table.seeker() + thrown.result(), table.lastShown());
        }
    }

    @Override
    public String title() {
        return "Guess";
    }

    @Override
    public Guess with(Setup other) {
        return new Guess(other.requireRevisionUpTo(1), fault);
    }

    @Override
    public Seq<Seat> seats() {
        return List.of(HIDER, SEEKER);
    }

    @Override
    public Transition<Position<Board>> opening() {
        int rounds = data().json().decode(node -> node.get("rounds").whole(1, 50));
        return Position.start(
                new Board(0, 0, 0, 0), Agenda.of(Effect.emit(new Announced("Begin.")), new Hide(rounds, fault)));
    }

    @Override
    public Turn turn(Position<Board> state) {
        return state.turn();
    }

    @Override
    public Either<Refusal, Transition<Position<Board>>> play(Position<Board> state, Move move) {
        if (fault == Fault.LISTS_A_REFUSED_MOVE && move.equals(new Call(3))) {
            return Either.left(new Refusal("no", "No."));
        }
        return state.play(move)
                .orElse(() -> fault == Fault.ACCEPTS_ANYTHING ? Either.right(opening()) : state.play(move));
    }

    @Override
    public Either<Refusal, Move> parse(Position<Board> state, String text) {
        return state.parse(text);
    }

    @Override
    public Sight view(Position<Board> state, Seat seat) {
        Board table = state.world();
        Board known = seat.equals(HIDER) || fault == Fault.VIEW_LEAKS ? table : hide(table, 0);
        return new Sight(
                seat,
                known,
                table.hidden() > 0,
                state.agenda(),
                () -> Json.object()
                        .with("json", fault == Fault.JSON_LEAKS ? table.hidden() : 0)
                        .with("scene", fault == Fault.SCENE_LEAKS ? table.hidden() : 0));
    }

    @Override
    public Position<Board> imagine(Sight view, RandomGenerator random) {
        Board known = fault == Fault.IMAGINES_WRONGLY ? new Board(view.known().hidden(), 9, 9, 0) : view.known();
        int guess = fault == Fault.IMAGINES_ONE_STATE ? 1 : 1 + random.nextInt(3);
        return Position.of(view.hiding() && known.hidden() == 0 ? hide(known, guess) : known, view.agenda());
    }

    @Override
    public int stepLimit() {
        return 500;
    }
}
