package io.github.hasard.effect;

import io.github.hasard.game.Move;
import io.vavr.collection.Array;

/**
 * For a decision among moves of several types: the rule that carries out each. Keep one in a constant, and call it from
 * {@link Ask#resume}.
 *
 * <pre>{@code
 * Answers.<Turn, World>none().on(GiveOrder.class, Turn::giveOrder).on(Pass.class, Turn::end)
 * }</pre>
 *
 * @param <A> the step that asked
 * @param <W> the game's world
 */
public final class Answers<A, W> {
    /**
     * What one type of move does.
     *
     * @param <A> the step that asked
     * @param <W> the game's world
     * @param <M> the move
     */
    @FunctionalInterface
    public interface Answer<A, W, M> {
        /** Carries out a legal move. */
        W play(A asked, W world, M move, Flow<W> flow);
    }

    private record Case<A, W, M>(Class<M> type, Answer<? super A, W, ? super M> answer) {
        @SuppressWarnings("unchecked") // The caller has tested its type.
        W play(A asked, W world, Move move, Flow<W> flow) {
            return answer.play(asked, world, (M) move, flow);
        }
    }

    private final Array<Case<A, W, ?>> cases;

    private Answers(Array<Case<A, W, ?>> cases) {
        this.cases = cases;
    }

    /** No answers yet. */
    public static <A, W> Answers<A, W> none() {
        return new Answers<>(Array.empty());
    }

    /** These, and then one for a type of move. The first that fits a move plays it. */
    public <M extends Move> Answers<A, W> on(Class<M> type, Answer<? super A, W, ? super M> answer) {
        return new Answers<>(cases.append(new Case<A, W, M>(type, answer)));
    }

    /**
     * Hands a move to its rule.
     *
     * @throws IllegalStateException if it has none
     */
    public W play(A asked, W world, Move move, Flow<W> flow) {
        for (int i = 0; i < cases.length(); i++) {
            Case<A, W, ?> next = cases.get(i);
            if (next.type().isInstance(move)) {
                return next.play(asked, world, move, flow);
            }
        }
        throw new IllegalStateException("No rule plays the move " + move.text() + " at " + asked + ".");
    }
}
