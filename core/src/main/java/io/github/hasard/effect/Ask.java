package io.github.hasard.effect;

import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Turn;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * A step at which a seat chooses. The seat is asked only when it has a real choice: a single move is played for it, and
 * with none the step is {@link #skip skipped}.
 *
 * @param <W> the game's world
 */
public interface Ask<W> extends Pause<W> {
    /** Who chooses. Every seat learns this, so it must follow from public facts. */
    Seat seat(W world);

    /** What is being chosen, with no full stop. */
    String prompt(W world);

    /** The legal moves in a fixed order, or a useful menu of them if the decision {@link #isOpenEnded is open-ended}. */
    Seq<? extends Move> moves(W world);

    /** What happens instead when there is no move. */
    default W skip(W world, Flow<W> flow) {
        return world;
    }

    /**
     * Whether the number of moves depends on a secret. The seat is then asked even when it has one move, or others
     * would learn from its silence; and it must always have one.
     */
    default boolean dependsOnSecrets() {
        return false;
    }

    /** Whether {@link #refusal} may let through moves that are not listed. */
    default boolean isOpenEnded() {
        return false;
    }

    /** The move, legal or not, that a text spells when it names no listed move. */
    default Option<Move> read(W world, String text) {
        return Option.none();
    }

    /**
     * The rule that an unlisted move breaks. In an open-ended decision none accepts the move, so refuse moves of other
     * kinds there; otherwise none leaves it to a general refusal.
     */
    default Option<Refusal> refusal(W world, Move move) {
        return Option.none();
    }

    @Override
    default W run(W world, Flow<W> flow) {
        Seq<Move> moves = Seq.narrow(moves(world));
        int count = moves instanceof Array<?> listed ? listed.length() : moves.length();
        if (count > 1 || dependsOnSecrets() || (count == 1 && isOpenEnded())) {
            flow.pause(this, new Turn.Decision(seat(world), prompt(world), moves, isOpenEnded()));
            return world;
        }
        return count == 0 ? skip(world, flow) : resume(world, moves.head(), flow);
    }

    @Override
    default Either<Refusal, Move> parse(W world, Turn turn, String text) {
        var decision = (Turn.Decision) turn;
        // An open-ended text is read before it is matched loosely, where 1.5 or -2 could pass for another number.
        Option<Move> exact = decision.moves().find(move -> move.text().equals(text));
        return exact.orElse(() -> decision.openEnded() ? read(world, text.strip()) : Option.none())
                .orElse(() -> decision.find(text))
                .orElse(() -> read(world, text.strip()))
                .toEither(() -> Refusal.illegal(text, decision));
    }

    @Override
    default Either<Refusal, Move> accept(W world, Turn turn, Move move) {
        var decision = (Turn.Decision) turn;
        if (decision.moves().indexOf(move) >= 0) {
            return Either.right(move);
        }
        Option<Refusal> refusal = refusal(world, move);
        return refusal.isEmpty() && decision.openEnded()
                ? Either.right(move)
                : Either.left(refusal.getOrElse(() -> Refusal.illegal(move.text(), decision)));
    }
}
