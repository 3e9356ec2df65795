package io.github.hasard.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.random.RandomGenerator;

/**
 * Information-set Monte Carlo tree search. Each iteration imagines a state from the view, walks a tree of moves in which
 * every side plays for itself and chance is sampled, and plays on to a horizon.
 *
 * <p>Budgets are small, so the root is searched by sequential halving, with every move tried on the same imagined states
 * and dice: only the difference that the move makes is measured. The game's heuristic, if it has one, plays the rest,
 * and keeps its own choice unless another does clearly better.
 */
final class Search<S, V extends View> implements Bot<V> {
    /** How many standard errors a move must gain on the heuristic's. */
    private static final double DOUBT = 1.5;

    private final Game<S, V> game;
    private final int iterations;

    Search(Game<S, V> game, int iterations) {
        this.game = game;
        this.iterations = iterations;
    }

    /** A move at the root, the tree below it, and its value in each trial so far. */
    private static final class Candidate {
        final Move move;
        final Branch tree = new Branch();
        final ArrayList<Double> values = new ArrayList<>();
        double sum;

        Candidate(Move move) {
            this.move = move;
        }
    }

    @Override
    public Move choose(V view, Seq<Move> moves, RandomGenerator random) {
        if (moves.size() == 1) {
            return moves.head();
        }
        Option<Candidate> usual = game.heuristic().map(bot -> new Candidate(bot.choose(view, moves, random)));
        Seq<Candidate> rivals = shortlist(moves.removeAll(usual.map(candidate -> candidate.move)), random)
                .map(Candidate::new);
        Seed seed = Seed.of(random.nextLong());
        int left = iterations;
        int trial = 0;
        for (int rounds = rounds(rivals.size()); rounds > 0; rounds--) {
            Seq<Candidate> field = rivals.appendAll(usual);
            for (int share = Math.max(1, left / rounds / field.size()); share > 0 && left >= field.size(); share--) {
                trial(view, field, seed.branch(trial++));
                left -= field.size();
            }
            rivals = rivals.sortBy(rival -> -rival.sum).take(rounds == 1 ? 1 : (rivals.size() + 1) / 2);
        }
        Candidate best = rivals.head();
        return usual.filter(kept -> !clearlyBeats(best, kept)).getOrElse(best).move;
    }

    /** As many of the moves as the budget can try, picked at random. */
    private Seq<Move> shortlist(Seq<Move> moves, RandomGenerator random) {
        Seq<Move> kept = moves.toArray();
        while (kept.size() > 1 && (kept.size() + 1) * rounds(kept.size()) > iterations) {
            kept = kept.removeAt(random.nextInt(kept.size()));
        }
        return kept;
    }

    private void trial(V view, Seq<Candidate> field, Seed seed) {
        S imagined = game.imagine(view, seed.generator());
        for (Candidate candidate : field) {
            double value = new Playout<>(game, imagined, seed).run(candidate.move, candidate.tree, view.seat());
            candidate.values.add(value);
            candidate.sum += value;
        }
    }

    /** A paired comparison: both were tried on the same states and dice. */
    private static boolean clearlyBeats(Candidate rival, Candidate usual) {
        int trials = rival.values.size();
        if (trials < 2) {
            return false;
        }
        double gain = (rival.sum - usual.sum) / trials;
        double squares = 0;
        for (int i = 0; i < trials; i++) {
            double deviation = rival.values.get(i) - usual.values.get(i) - gain;
            squares += deviation * deviation;
        }
        return gain > DOUBT * Math.sqrt(squares / (trials - 1) / trials);
    }

    private static int rounds(int rivals) {
        return Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(rivals - 1));
    }
}
