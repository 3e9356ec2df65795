package io.github.hasard.effect;

import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Outcome;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Template;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A world and its agenda, at rest: waiting for a decision or a roll, or over. Positions are immutable, and equal when
 * their worlds and agendas are. A game's state is a position, or wraps one.
 *
 * @param <W> the game's world
 */
public final class Position<W> {
    private final W world;
    private final Agenda<W> agenda;
    private final Pause<W> pause;
    private final Turn turn;

    Position(W world, Agenda<W> agenda, Pause<W> pause, Turn turn) {
        this.world = world;
        this.agenda = agenda;
        this.pause = pause;
        this.turn = turn;
    }

    /** Runs an agenda until it comes to rest. Some step must {@link Flow#end end} the game before it runs out. */
    public static <W> Transition<Position<W>> start(W world, Agenda<W> agenda) {
        return start(world, agenda, position -> position);
    }

    /** Runs an agenda until it comes to rest, and wraps the position in the game's own state. */
    public static <W, S> Transition<S> start(W world, Agenda<W> agenda, Function<Position<W>, S> wrap) {
        return finish(new Flow<>(agenda), world, wrap);
    }

    /** The position whose {@link #agenda()} this was, in another world: how a game imagines a state from a view. */
    public static <W> Position<W> of(W world, Agenda<W> agenda) {
        return new Flow<>(agenda).run(world);
    }

    /** The pieces, tracks and secrets. */
    public W world() {
        return world;
    }

    /** The pending steps; the top one is what play waits for. */
    public Agenda<W> agenda() {
        return agenda;
    }

    /** What play waits for. */
    public Turn turn() {
        return turn;
    }

    /** The decision that play waits for, as data for the deciding seat; none at a chance turn or the end. */
    public Option<Description> question() {
        return Option.when(turn instanceof Turn.Decision, () -> pause.question(world));
    }

    /** The unlisted moves that the decision accepts, if it is open-ended. */
    public Seq<Template> templates() {
        return pause.templates(world);
    }

    /** The move or chance outcome that a text names here. {@link #play} may still refuse it. */
    public Either<Refusal, Move> parse(String text) {
        return pause.parse(world, turn, text);
    }

    /** Plays a move or a chance outcome, and runs the agenda until it next comes to rest. */
    public Either<Refusal, Transition<Position<W>>> play(Move move) {
        return play(move, position -> position);
    }

    /** Plays a move, and wraps the new position in the game's own state. */
    public <S> Either<Refusal, Transition<S>> play(Move move, Function<Position<W>, S> wrap) {
        if (isPlainlyLegal(move)) {
            return Either.right(advance(move, wrap));
        }
        Either<Refusal, Move> accepted = accept(move);
        return accepted.isLeft() ? Either.left(accepted.getLeft()) : Either.right(advance(accepted.get(), wrap));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position<?> that && agenda.equals(that.agenda) && world.equals(that.world);
    }

    @Override
    public int hashCode() {
        return 31 * world.hashCode() + agenda.hashCode();
    }

    @Override
    public String toString() {
        return world + " with " + agenda;
    }

    Either<Refusal, Move> accept(Move move) {
        return isPlainlyLegal(move) ? Either.right(move) : pause.accept(world, turn, move);
    }

    /** The same pause and turn, on an agenda with the same top step. */
    Position<W> on(Agenda<W> other) {
        return new Position<>(world, other, pause, turn);
    }

    /** Plays a legal move, and no step after it. */
    W resume(Move move, Flow<W> flow) {
        return pause.resume(world, move, flow);
    }

    <S> Transition<S> advance(Move move, Function<Position<W>, S> wrap) {
        var flow = new Flow<>(agenda.rest());
        return finish(flow, resume(move, flow), wrap);
    }

    /** A move is nearly always one taken from the list, or a throw of this very roll, which needs no comparing. */
    @SuppressWarnings("ReferenceEquality")
    private boolean isPlainlyLegal(Move move) {
        if (turn instanceof Turn.Decision decision && decision.moves() instanceof Array<?> listed) {
            for (int i = 0; i < listed.length(); i++) {
                if (listed.get(i) == move) {
                    return true;
                }
            }
        }
        return turn instanceof Turn.Chance chance
                && move instanceof Outcome outcome
                && outcome.thrown().roll() == chance.roll();
    }

    private static <W, S> Transition<S> finish(Flow<W> flow, W world, Function<Position<W>, S> wrap) {
        S state = wrap.apply(flow.run(world));
        return new Transition<>(state, flow.events());
    }
}
