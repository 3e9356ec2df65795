package io.github.hasard.effect;

import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Template;
import io.github.hasard.game.Turn;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/**
 * A step at which play can rest. Games implement {@link Ask}, {@link Rolling} or {@link Nested}, not this, and leave
 * its {@code parse} and {@code accept} as those define them.
 *
 * @param <W> the game's world
 */
public interface Pause<W> extends Step<W> {
    /** The move that a text names at {@code turn}, which this step began. */
    Either<Refusal, Move> parse(W world, Turn turn, String text);

    /** The move to resume with, if it is legal at {@code turn}, which this step began. */
    Either<Refusal, Move> accept(W world, Turn turn, Move move);

    /** The decision that this step waits for, as data for the deciding seat. Build it with a {@link Declaration}. */
    default Description question(W world) {
        return Description.UNDECLARED;
    }

    /** The unlisted moves that this step accepts, if it is an open-ended decision. */
    default Seq<Template> templates(W world) {
        return List.empty();
    }

    /** Carries on with a move that is known to be legal. */
    W resume(W world, Move move, Flow<W> flow);
}
