package io.github.hasard.bot;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.dice.Die;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Outcome;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;

/**
 * A game that shows how a search spends its budget. The first move is worth what a table says for that trial; two dice
 * and an endless run of idle choices follow. It notes each state that it is asked to evaluate.
 */
final class Wager implements Game<Wager.Line, Wager.Line> {
    static final Seat SEAT = Seat.of(0, "player");

    /** A line of play, which is also the view. */
    record Line(int trial, List<Integer> calls, List<Object> dice) implements View {
        @Override
        public Seat seat() {
            return SEAT;
        }

        @Override
        public String board() {
            return toString();
        }

        @Override
        public Json toJson() {
            return Json.of(board());
        }
    }

    private final int moves;
    private final BiFunction<Integer, Integer, Double> worth;
    private Option<Bot<Line>> heuristic = Option.none();
    private int settledFrom;
    private int roundLength;
    private boolean open;
    private int trials;
    private int plays;
    private List<Line> evaluated = List.empty();

    /** Moves are numbered from 0, and {@code worth} is given a move and a trial. */
    Wager(int moves, BiFunction<Integer, Integer, Double> worth) {
        this.moves = moves;
        this.worth = worth;
    }

    /** With a heuristic that always calls 0. */
    Wager advised() {
        heuristic = Option.some((view, listed, random) -> listed.head());
        return this;
    }

    Wager settledFrom(int calls) {
        settledFrom = calls;
        return this;
    }

    /** In rounds of so many calls. */
    Wager inRoundsOf(int calls) {
        roundLength = calls;
        return this;
    }

    /** With no dice and nothing hidden, so that every trial begins alike. */
    Wager open() {
        open = true;
        return this;
    }

    int plays() {
        return plays;
    }

    int choiceOf(Bot<Line> bot) {
        return ((Guess.Call) Match.start(this, Seed.of(1)).ask(bot)).value();
    }

    int search(int iterations) {
        return choiceOf(Bots.search(this, iterations));
    }

    /** Where each playout was last evaluated, in order. */
    List<Line> playouts() {
        return evaluated
                .distinctBy(line -> List.of(line.trial(), line.calls().head()))
                .reverse();
    }

    /** After how many calls the first playout was evaluated. */
    List<Integer> checkpoints() {
        return evaluated
                .reverse()
                .filter(line -> line.trial() == 0 && line.calls().head() == 0)
                .map(line -> line.calls().size());
    }

    /** How many playouts began with each move. */
    List<Integer> tries() {
        List<Integer> first = playouts().map(line -> line.calls().head());
        return List.range(0, moves).map(move -> first.count(move::equals));
    }

    @Override
    public Turn turn(Line line) {
        return !open && !line.calls().isEmpty() && line.dice().size() < 2
                ? new Turn.Chance("Luck", Die.d(1_000_000))
                : new Turn.Decision(
                        SEAT,
                        "Call",
                        List.range(0, line.calls().isEmpty() ? moves : 2).map(Guess.Call::new),
                        false);
    }

    @Override
    public Either<Refusal, Transition<Line>> play(Line line, Move move) {
        plays++;
        Line next = move instanceof Guess.Call call
                ? new Line(line.trial(), line.calls().append(call.value()), line.dice())
                : new Line(
                        line.trial(),
                        line.calls(),
                        line.dice().append(((Outcome) move).thrown().result()));
        return Either.right(new Transition<>(next, List.empty()));
    }

    @Override
    public Line imagine(Line view, RandomGenerator random) {
        return new Line(open ? 0 : trials++, view.calls(), view.dice());
    }

    @Override
    public OptionalDouble evaluate(Line line, Seat seat) {
        evaluated = evaluated.prepend(line);
        return OptionalDouble.of(worth.apply(line.calls().head(), line.trial()));
    }

    @Override
    public OptionalInt round(Line line) {
        return roundLength == 0
                ? OptionalInt.empty()
                : OptionalInt.of(line.calls().size() / roundLength);
    }

    @Override
    public boolean isSettled(Line line) {
        return line.calls().size() >= settledFrom;
    }

    @Override
    public Option<Bot<Line>> heuristic() {
        return heuristic;
    }

    @Override
    public String title() {
        return "Wager";
    }

    @Override
    public Setup setup() {
        return new Setup("wager", 1, Json.object(), Data.none());
    }

    @Override
    public Wager with(Setup setup) {
        return this;
    }

    @Override
    public Seq<Seat> seats() {
        return List.of(SEAT);
    }

    @Override
    public Transition<Line> opening() {
        return new Transition<>(new Line(0, List.empty(), List.empty()), List.empty());
    }

    @Override
    public Either<Refusal, Move> parse(Line line, String text) {
        return Either.left(new Refusal("illegal-move", text));
    }

    @Override
    public Line view(Line line, Seat seat) {
        return line;
    }

    @Override
    public int stepLimit() {
        return Integer.MAX_VALUE;
    }
}
