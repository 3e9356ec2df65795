package io.github.hasard.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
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
    /** How many it may trail by and still be tried further. Most decisions end early this way. */
    private static final double HOPE = 0.75;

    private static final int TRIALS_BEFORE_GIVING_UP = 4;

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

        /** Whether its mean gain on a candidate that had the same trials exceeds so many standard errors. */
        boolean leads(Candidate other, double errors) {
            int trials = values.size();
            if (trials < 2) {
                return false;
            }
            double gain = 0;
            double squares = 0;
            for (int i = 0; i < trials; i++) {
                double difference = values.get(i) - other.values.get(i);
                gain += difference / trials;
                squares += difference * difference;
            }
            return gain > errors * Math.sqrt(Math.max(0, squares / trials - gain * gain) / (trials - 1));
        }
    }

    @Override
    public Move choose(V view, Seq<Move> moves, RandomGenerator random) {
        if (moves.size() == 1) {
            return moves.head();
        }
        Seq<Candidate> usual = game.heuristic()
                .map(bot -> new Candidate(bot.choose(view, moves, random)))
                .toList();
        Seq<Candidate> rivals = shortlist(moves.removeAll(usual.map(candidate -> candidate.move)), random)
                .map(Candidate::new);
        Seed seed = Seed.of(random.nextLong());
        int left = iterations;
        int trial = 0;
        for (int rounds = rounds(rivals.size()); rounds > 0 && !rivals.isEmpty(); rounds--) {
            int share = Math.max(1, left / rounds / (rivals.size() + usual.size()));
            for (; share > 0 && !rivals.isEmpty() && left >= rivals.size() + usual.size(); share--) {
                left -= trial(view, rivals.appendAll(usual), seed.branch(trial++));
                if (trial >= TRIALS_BEFORE_GIVING_UP) {
                    rivals = rivals.filter(rival -> usual.forAll(kept -> rival.leads(kept, -HOPE)));
                }
            }
            rivals = rivals.sortBy(rival -> -rival.sum).take(rounds == 1 ? 1 : (rivals.size() + 1) / 2);
        }
        return rivals.find(best -> usual.forAll(kept -> best.leads(kept, DOUBT)))
                .getOrElse(usual::head)
                .move;
    }

    /** As many of the moves as the budget can try, picked at random. */
    private Seq<Move> shortlist(Seq<Move> moves, RandomGenerator random) {
        Seq<Move> kept = moves.toArray();
        while (kept.size() > 1 && (kept.size() + 1) * rounds(kept.size()) > iterations) {
            kept = kept.removeAt(random.nextInt(kept.size()));
        }
        return kept;
    }

    /** Tries each candidate once, and returns the iterations spent. */
    private int trial(V view, Seq<Candidate> field, Seed seed) {
        S imagined = game.imagine(view, seed.generator());
        for (Candidate candidate : field) {
            double value = new Playout<>(game, imagined, seed).run(candidate.move, candidate.tree, view.seat());
            candidate.values.add(value);
            candidate.sum += value;
        }
        return field.size();
    }

    private static int rounds(int rivals) {
        return Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(rivals - 1));
    }
}
