package io.github.hasard.effect;

import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Turn;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A choice among moves of one type, so that the rule is handed its own kind of move and tests for no other.
 *
 * @param <W> the game's world
 * @param <M> its moves
 */
public interface Decide<W, M extends Move> extends Ask<W> {
    @Override
    Seq<? extends M> moves(W world);

    /** Carries out a legal move. */
    W decided(W world, M move, Flow<W> flow);

    @Override
    @SuppressWarnings("unchecked") // Only a listed move gets here, or one that OpenEnded has tested.
    default W resume(W world, Move move, Flow<W> flow) {
        return decided(world, (M) move, flow);
    }

    /**
     * A choice that may be declined. With nothing on offer it is declined unasked.
     *
     * @param <W> the game's world
     * @param <M> the moves on offer
     */
    interface OrPass<W, M extends Move> extends Ask<W> {
        /** The game's move for declining, which is listed last. */
        Move pass();

        /** The moves beside the pass, in a fixed order. */
        Seq<? extends M> offers(W world);

        /** Carries out one of the offers. */
        W decided(W world, M move, Flow<W> flow);

        /** What follows a pass. */
        default W passed(W world, Flow<W> flow) {
            return world;
        }

        @Override
        default Seq<Move> moves(W world) {
            return Seq.<Move>narrow(offers(world)).append(pass());
        }

        @Override
        @SuppressWarnings("unchecked") // Any listed move but the pass is an offer.
        default W resume(W world, Move move, Flow<W> flow) {
            return move.equals(pass()) ? passed(world, flow) : decided(world, (M) move, flow);
        }
    }

    /**
     * A choice that names the rule which an unlisted move of its type breaks.
     *
     * @param <W> the game's world
     * @param <M> its moves
     */
    interface Explained<W, M extends Move> extends Decide<W, M> {

        /** The class of its moves. */
        Class<M> type();

        /** The rule that an unlisted move breaks; none leaves it to a general refusal. */
        Option<Refusal> fault(W world, M move);

        @Override
        default Option<Refusal> refusal(W world, Move move) {
            return type().isInstance(move) ? fault(world, type().cast(move)) : Option.none();
        }
    }

    /**
     * A choice whose list is only a useful menu: any move of its type is accepted, unless it breaks a rule.
     *
     * @param <W> the game's world
     * @param <M> its moves
     */
    interface OpenEnded<W, M extends Move> extends Decide<W, M> {
        /** The class of its moves. */
        Class<M> type();

        /** The rule that an unlisted move breaks; none if it is legal. */
        Option<Refusal> fault(W world, M move);

        @Override
        default boolean isOpenEnded() {
            return true;
        }

        @Override
        default Option<Refusal> refusal(W world, Move move) {
            return type().isInstance(move)
                    ? fault(world, type().cast(move))
                    : Option.some(Refusal.illegal(
                            move.text(),
                            new Turn.Decision(seat(world), prompt(world), Seq.narrow(moves(world)), true)));
        }
    }
}
