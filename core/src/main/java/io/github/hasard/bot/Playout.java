package io.github.hasard.bot;

import io.github.hasard.game.Move;
import io.github.hasard.game.Outcome;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One iteration of a search: down the tree, and on to the horizon. It only reads the tree, so many can run at once, and
 * each is {@link #addTo added} afterwards.
 */
final class Playout<S, V extends View> {
    private record Visit(Seq<Move> offered, Move move, Seat mover) {}

    private final Rollouts<S, V> rollouts;
    private final Seat seat;
    private final Seed dice;
    private final RandomGenerator choices;

    /** How often each thing has been rolled for. Only ever looked up, so its order is never seen. */
    private final HashMap<String, Integer> rolls = new HashMap<>();

    private final ArrayList<Visit> path = new ArrayList<>();
    private final Horizon<S, V> horizon;

    private Memory<S, V>.Known now;

    Playout(Rollouts<S, V> rollouts, Memory<S, V>.Known imagined, Seat seat, Seed seed) {
        this.rollouts = rollouts;
        this.now = imagined;
        this.seat = seat;
        this.dice = seed.branch(0);
        this.choices = seed.branch(1).generator();
        this.horizon = new Horizon<>(rollouts, imagined.state, seat);
    }

    /** Plays it, and says whether there was time to finish. */
    boolean run(Move first, Branch tree, Budget.Running budget) {
        now = now.after(first);
        @Nullable Branch at = tree.isNew() ? null : tree;
        while (!horizon.isReached(now)) {
            if (now.turn instanceof Turn.Chance chance) {
                now = now.after(roll(chance));
            } else if (now.isNew() && budget.isOver()) {
                return false;
            } else {
                var decision = (Turn.Decision) now.turn;
                Move move = now.usual(decision, choices);
                if (at != null) {
                    move = at.select(decision.moves(), move, rollouts.policy().isDefined(), choices);
                    path.add(new Visit(decision.moves(), move, decision.seat()));
                    at = at.known(move);
                }
                now = now.after(move);
            }
        }
        return true;
    }

    boolean isByRounds() {
        return horizon.isByRounds();
    }

    /** Grows the tree that it ran on, and returns its value for the searching seat. */
    double addTo(Branch tree) {
        double value = horizon.valueTo(seat);
        tree.record(value);
        Branch at = tree;
        for (Visit visit : path) {
            at = at.follow(visit.offered(), visit.move());
            at.record(horizon.valueTo(visit.mover()));
        }
        return value;
    }

    /**
     * Playouts with one seed get the same nth roll for the same thing, even when their moves have put the rolls in another
     * order. So they differ by their moves, and little by luck.
     */
    private Outcome roll(Turn.Chance chance) {
        int nth = rolls.merge(chance.what(), 1, Integer::sum);
        return chance.sample(dice.branch(chance.what().hashCode()).branch(nth).generator());
    }
}
