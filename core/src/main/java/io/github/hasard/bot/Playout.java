package io.github.hasard.bot;

import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One iteration of a search: down the tree, and on to the horizon. It only reads the tree, so many can run at once, and
 * each is {@link #addTo added} afterwards.
 */
final class Playout<S, V extends View> {
    /** One evaluation swings with whose turn it happens to be, so several are taken on the way. */
    private static final int CHECKPOINTS = 4;

    private record Visit(Seq<Move> offered, Move move, Seat mover) {}

    private final Rollouts<S, V> rollouts;
    private final Game<S, V> game;
    private final Seat seat;
    private final Seed dice;
    private final RandomGenerator choices;

    /** How often each thing has been rolled for. Only ever looked up, so its order is never seen. */
    private final HashMap<String, Integer> rolls = new HashMap<>();

    private final ArrayList<Visit> path = new ArrayList<>();
    private final ArrayList<S> checkpoints = new ArrayList<>(CHECKPOINTS);

    /** By seat; not a number for one that made no choice in the tree. */
    private final double[] values;

    private S state;
    private Turn turn;

    Playout(Rollouts<S, V> rollouts, S imagined, Seat seat, Seed seed) {
        this.rollouts = rollouts;
        this.game = rollouts.game();
        this.state = imagined;
        this.turn = game.turn(imagined);
        this.seat = seat;
        this.dice = seed.branch(0);
        this.choices = seed.branch(1).generator();
        this.values = new double[game.seats().size()];
        Arrays.fill(values, Double.NaN);
    }

    /** Plays it, and says whether there was time to finish. */
    boolean run(Move first, Branch tree, Budget.Running budget) {
        play(first);
        @Nullable Branch at = tree.isNew() ? null : tree;
        double sum = 0;
        int passed = 0;
        for (long decisions = 0; turn instanceof Turn.Decision decision; decisions++) {
            int reached = (int) Math.min(
                    CHECKPOINTS, rollouts.horizon() == 0 ? CHECKPOINTS : decisions * CHECKPOINTS / rollouts.horizon());
            if (reached > passed && game.isSettled(state)) {
                OptionalDouble value = rollouts.evaluation().of(state, seat);
                if (value.isPresent()) {
                    passed = reached;
                    sum += value.getAsDouble();
                    checkpoints.add(state);
                }
            }
            if (passed == CHECKPOINTS) {
                values[seat.index()] = sum / checkpoints.size();
                break;
            } else if (budget.isOver()) {
                return false;
            }
            Move move = usual(decision);
            if (at != null) {
                move = at.select(decision.moves(), move, rollouts.policy().isDefined(), choices);
                path.add(new Visit(decision.moves(), move, decision.seat()));
                at = at.known(move);
            }
            play(move);
        }
        appraise(seat);
        path.forEach(visit -> appraise(visit.mover()));
        return true;
    }

    /** Grows the tree that it ran on, and returns its value for the searching seat. */
    double addTo(Branch tree) {
        tree.record(values[seat.index()]);
        Branch at = tree;
        for (Visit visit : path) {
            at = at.follow(visit.offered(), visit.move());
            at.record(values[visit.mover().index()]);
        }
        return values[seat.index()];
    }

    private Move usual(Turn.Decision decision) {
        Seq<Move> moves = decision.moves();
        return rollouts.policy().isEmpty()
                ? moves.get(choices.nextInt(moves.size()))
                : rollouts.policy().get().choose(game.view(state, decision.seat()), moves, choices);
    }

    /**
     * Playouts with one seed get the same nth roll for the same thing, even when their moves have put the rolls in another
     * order. So they differ by their moves, and little by luck.
     */
    private void play(Move move) {
        step(move);
        while (turn instanceof Turn.Chance chance) {
            int nth = rolls.merge(chance.what(), 1, Integer::sum);
            step(chance.sample(dice.branch(chance.what().hashCode()).branch(nth).generator()));
        }
    }

    private void step(Move move) {
        var next = game.play(state, move);
        if (next.isLeft()) {
            throw new IllegalStateException("A move in the search's rollout was refused. " + next.getLeft());
        }
        state = next.get().state();
        turn = game.turn(state);
    }

    private void appraise(Seat mover) {
        if (turn instanceof Turn.Over over) {
            values[mover.index()] = over.result().worthTo(mover);
        } else if (Double.isNaN(values[mover.index()])) {
            double sum = 0;
            for (S passed : checkpoints) {
                sum += rollouts.evaluation().of(passed, mover).orElse(0.5);
            }
            values[mover.index()] = sum / checkpoints.size();
        }
    }
}
