package io.github.hasard.effect;

import io.github.hasard.dice.Distribution;
import io.github.hasard.game.Description;
import io.github.hasard.game.Game;
import io.github.hasard.game.Inquiry;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Template;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.Lazy;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * A game whose state is a {@link Position}, or wraps one. Extend it, and the position's agenda takes the turns, plays
 * the moves and reads their texts.
 *
 * @param <W> the game's world
 * @param <S> the game's state
 * @param <V> the game's view
 */
public abstract class PositionGame<W, S, V extends View> implements Game<S, V> {
    private final Function<Position<W>, S> wrap;
    private final Lazy<Kinds> kinds = Lazy.of(this::gatherKinds);

    /** A game whose states are made from positions by {@code wrap}, which {@link #position} undoes. */
    protected PositionGame(Function<Position<W>, S> wrap) {
        this.wrap = wrap;
    }

    /** The position that a state holds. */
    protected abstract Position<W> position(S state);

    /** What a seat knows of a position. The seat is one of this game's {@link #viewers}. */
    protected abstract V seenBy(Seat seat, Position<W> position);

    @Override
    public final Turn turn(S state) {
        return position(state).turn();
    }

    @Override
    public final Either<Refusal, Transition<S>> play(S state, Move move) {
        return position(state).play(move, wrap);
    }

    @Override
    public final Either<Refusal, Move> parse(S state, String text) {
        return position(state).parse(text);
    }

    @Override
    public final Distribution<S> endings(S state, Inquiry<S> inquiry) {
        return new Explorer<>(inquiry, wrap).endings(position(state));
    }

    @Override
    public Option<Description> question(S state) {
        return position(state).question();
    }

    @Override
    public Seq<Template> templates(S state) {
        return position(state).templates();
    }

    /** The kinds that effects themselves use, the game's {@link #ownKinds own}, and its extensions'. */
    @Override
    public Kinds kinds() {
        return kinds.get();
    }

    /** The kinds of the game's own decisions, moves and events. */
    protected Kinds ownKinds() {
        return Kinds.none();
    }

    @Override
    public final V view(S state, Seat seat) {
        if (!(seat.watches() && hasSpectator())) {
            seat.requireAmong(seats());
        }
        return seenBy(seat, position(state));
    }

    /** The game's {@link #title}. */
    @Override
    public String toString() {
        return title();
    }

    /** A game that declares no moves of its own is left with no declarations, so that its schema allows any. */
    private Kinds gatherKinds() {
        Kinds own = ownKinds();
        return own.moves().isEmpty()
                ? own
                : EffectKinds.ALL.plus(own).plus(setup().extensions().kinds());
    }
}
