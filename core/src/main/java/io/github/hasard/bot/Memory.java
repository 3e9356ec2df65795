package io.github.hasard.bot;

import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Outcome;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * What the playouts of one search have worked out, so that none of it is worked out twice: the state after a move, the
 * heuristic's choice in a view, and an evaluation. All are pure, so remembering changes no result, and threads that race
 * store equal values.
 */
final class Memory<S, V extends View> {
    /** No more moves and throws are kept, with their states: some tens of megabytes. */
    private static final int MOST_KEPT = 40_000;

    /** A state that has been met. */
    final class Known {
        final S state;
        final Turn turn;
        private @Nullable Link<Known> exits;
        private @Nullable Link<OptionalDouble> values;
        private @Nullable Move usual;

        private Known(S state) {
            this.state = state;
            this.turn = game.turn(state);
        }

        /** Whether nothing has been played from it yet. */
        boolean isNew() {
            return exits == null;
        }

        Known after(Move move) {
            // Throws with one result lead to one state.
            Object key = move instanceof Outcome outcome ? outcome.thrown().result() : move;
            Known next = Link.find(exits, key);
            if (next == null) {
                var played = game.play(state, move);
                if (played.isLeft()) {
                    throw new IllegalStateException("A move in the search's rollout was refused. " + played.getLeft());
                }
                next = of(played.get().state());
                if (!isFull()) {
                    exits = new Link<>(key, next, exits);
                    kept.incrementAndGet();
                }
            }
            return next;
        }

        /** The policy's move, or a random one. */
        Move usual(Turn.Decision decision, RandomGenerator random) {
            if (rollouts.policy().isEmpty()) {
                return decision.moves().get(random.nextInt(decision.moves().size()));
            } else if (!followsHeuristic) {
                return rollouts.policy().get().choose(game.view(state, decision.seat()), decision.moves(), random);
            }
            Move move = usual;
            if (move == null) {
                V view = game.view(state, decision.seat());
                move = choices.get(view);
                if (move == null) {
                    move = rollouts.policy().get().choose(view, decision.moves(), whim.generator());
                    if (!isFull()) {
                        choices.put(view, move);
                    }
                }
                usual = move;
            }
            return move;
        }

        OptionalDouble valueTo(Seat seat) {
            OptionalDouble value = Link.find(values, seat);
            if (value == null) {
                value = rollouts.valueOf(state, seat);
                values = new Link<>(seat, value, values);
            }
            return value;
        }
    }

    /** A short list of values by key. */
    private record Link<T>(Object key, T value, @Nullable Link<T> next) {
        static <T> @Nullable T find(@Nullable Link<T> first, Object key) {
            for (Link<T> link = first; link != null; link = link.next) {
                if (link.key.equals(key)) {
                    return link.value;
                }
            }
            return null;
        }
    }

    private final Rollouts<S, V> rollouts;
    private final Game<S, V> game;
    private final boolean followsHeuristic;

    /** The heuristic's random numbers: the same in every view, so that it does not matter which playout asks first. */
    private final Seed whim;

    private final AtomicInteger kept = new AtomicInteger();

    // Only ever looked up, so their order is never seen.
    private final Map<S, Known> states = new ConcurrentHashMap<>(1024);
    private final Map<V, Move> choices = new ConcurrentHashMap<>(1024);

    Memory(Rollouts<S, V> rollouts, Seed whim) {
        this.rollouts = rollouts;
        this.game = rollouts.game();
        this.followsHeuristic = rollouts.followsHeuristic();
        this.whim = whim;
    }

    Known of(S state) {
        var fresh = new Known(state);
        if (!(fresh.turn instanceof Turn.Decision)) {
            return fresh;
        }
        Known earlier = isFull() ? states.get(state) : states.putIfAbsent(state, fresh);
        return earlier == null ? fresh : earlier;
    }

    private boolean isFull() {
        return kept.get() >= MOST_KEPT;
    }
}
