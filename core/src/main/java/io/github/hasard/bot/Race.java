package io.github.hasard.bot;

import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The search of one decision, by sequential halving: each round has an equal share of the budget, and drops the worse half
 * of the moves. In a trial every move meets the same imagined state and dice. The policy's own move stays to the end, and is
 * kept unless the last rival does better.
 */
final class Race<S, V extends View> implements AutoCloseable {
    /** How many standard errors a move must gain on the policy's. */
    private static final double DOUBT = 0.5;

    /** And what it must gain besides if judged by rounds: many lines then meet no dice, and differ by the estimate's error. */
    private static final double MARGIN = 0.008;

    /** How many standard errors a move may trail by and still be tried further. */
    private static final double HOPE = 2;

    /** The playouts that each of several threads is given at a time, on a tree that learns from none until all are done. */
    private static final int BATCH = 4;

    /** No rival is given up before so many trials, or before a quarter of its round. */
    private static final int FAIR_HEARING = 8;

    /** So many are tried however slowly a timed search begins, as a pause tells nothing of its pace. */
    private static final int FEWEST_RIVALS = 4;

    /** It bounds the memory of a long search. */
    private static final int MOST_TRIALS = 1 << 24;

    private final class Task {
        final Contender contender;
        final int trial;
        final Lazy<Memory<S, V>.Known> imagined;

        @Nullable
        Playout<S, V> done;

        Task(Contender contender, int trial, Lazy<Memory<S, V>.Known> imagined) {
            this.contender = contender;
            this.trial = trial;
            this.imagined = imagined;
        }

        boolean run() {
            var playout = new Playout<>(rollouts, imagined.get(), view.seat(), seed.branch(trial));
            done = !budget.isOver() && playout.run(contender.move, contender.tree, budget) ? playout : null;
            return done != null;
        }
    }

    private final Rollouts<S, V> rollouts;
    private final V view;
    private final Budget.Running budget;
    private final int threads;
    private final Option<Crew> crew;
    private final RandomGenerator random;
    private final Seed seed;
    private final Memory<S, V> memory;
    private Seq<Contender> usual = Array.empty();
    private long spent;
    private boolean byRounds;

    Race(Rollouts<S, V> rollouts, V view, Budget.Running budget, int threads, RandomGenerator random) {
        this.rollouts = rollouts;
        this.view = view;
        this.budget = budget;
        this.threads = threads;
        this.crew = Option.when(threads > 1, () -> new Crew(threads));
        this.random = random;
        this.seed = Seed.of(random.nextLong());
        this.memory = new Memory<>(rollouts, seed.branch(-1));
    }

    Analysis run(Seq<Move> moves) {
        usual = rollouts.policy()
                .map(policy -> new Contender(policy.choose(view, moves, random)))
                .toArray();
        Seq<Contender> all = shuffled(moves.removeAll(usual.map(own -> own.move)));
        Seq<Contender> rivals = budget.isTimed() ? triedInTime(all) : shortlist(all);
        int trials = 0;
        while (!rivals.isEmpty() && trials < MOST_TRIALS && !budget.isOver()) {
            long affordable = budget.left(spent) / (rivals.size() + usual.size());
            if (affordable == 0 && !budget.isTimed()) {
                break;
            }
            int rounds = rounds(rivals.size());
            int from = trials;
            trials = (int) Math.min(MOST_TRIALS, trials + Math.max(1, affordable / rounds));
            int entered = rivals.size();
            rivals = ranked(round(rivals, from, trials)).take(rounds == 1 ? entered : (entered + 1) / 2);
        }
        Contender chosen = ranked(rivals)
                .find(best -> usual.forAll(kept -> best.leads(kept, DOUBT, byRounds ? MARGIN : 0)))
                .getOrElse(usual::head);
        return new Analysis(
                chosen.move,
                usual.appendAll(all)
                        .remove(chosen)
                        .sorted(Comparator.comparingInt(Contender::trials)
                                .thenComparingDouble(each -> each.mean(each.trials()))
                                .reversed())
                        .prepend(chosen)
                        .filter(each -> each.trials() > 0)
                        .map(each -> new Analysis.Candidate(each.move, each.trials(), each.mean(each.trials()))));
    }

    @Override
    public void close() {
        crew.forEach(Crew::close);
    }

    /** Runs some trials, and returns the rivals that still have hope. */
    private Seq<Contender> round(Seq<Contender> entered, int from, int to) {
        Seq<Contender> rivals = entered;
        int hearing = Math.max(FAIR_HEARING, from + (to - from) / 4);
        for (int done = from; done < to && !rivals.isEmpty() && !budget.isOver(); ) {
            Seq<Contender> field = usual.appendAll(rivals);
            done = Math.min(to, done + (threads == 1 ? 1 : Math.max(1, BATCH * threads / field.size())));
            runUpTo(done, field);
            if (done >= hearing) {
                rivals = rivals.filter(rival -> usual.forAll(kept -> rival.leads(kept, -HOPE, 0)));
                hearing = done + done / 4;
            }
        }
        return rivals;
    }

    /** Brings each contender up to so many trials, if there is time. */
    private void runUpTo(int trials, Seq<Contender> field) {
        var tasks = new ArrayList<Task>();
        for (int trial = fewestTrials(field); trial < trials; trial++) {
            Seed own = seed.branch(trial);
            var imagined = Lazy.of(() -> memory.of(rollouts.game().imagine(view, own.generator())));
            for (Contender contender : field) {
                if (contender.trials() <= trial) {
                    tasks.add(new Task(contender, trial, imagined));
                }
            }
        }
        IntPredicate work = i -> tasks.get(i).run();
        if (crew.isDefined()) {
            crew.get().run(tasks.size(), work);
        } else {
            int next = 0;
            while (next < tasks.size() && work.test(next)) {
                next++;
            }
        }
        for (Task task : tasks) {
            if (task.done != null && task.contender.trials() == task.trial) {
                task.contender.add(task.done.addTo(task.contender.tree));
                byRounds = task.done.isByRounds();
                spent++;
            }
        }
    }

    /** The best first, by the trials that all have had. One that there was no time to try comes last. */
    private static Seq<Contender> ranked(Seq<Contender> rivals) {
        int shared = fewestTrials(rivals.filter(rival -> rival.trials() > 0));
        return rivals.sortBy(rival -> rival.trials() == 0 ? 1 : -rival.mean(shared));
    }

    private static int fewestTrials(Seq<Contender> field) {
        int fewest = field.isEmpty() ? 0 : Integer.MAX_VALUE;
        for (Contender contender : field) {
            fewest = Math.min(fewest, contender.trials());
        }
        return fewest;
    }

    /** As many of the rivals as get a first trial within the first round's share of the time. */
    private Seq<Contender> triedInTime(Seq<Contender> rivals) {
        int tried = Math.min(rivals.size(), Math.max(FEWEST_RIVALS, threads));
        runUpTo(1, usual.appendAll(rivals.take(tried)));
        while (tried < rivals.size() && !budget.isPast(1.0 / rounds(tried + 1))) {
            int more = Math.min(rivals.size(), tried + threads);
            runUpTo(1, rivals.subSequence(tried, more));
            tried = more;
        }
        return rivals.take(tried);
    }

    /** As many of the rivals as the budget can try in every round. */
    private Seq<Contender> shortlist(Seq<Contender> rivals) {
        long iterations = budget.left(0);
        int kept = rivals.size();
        while (kept > 1 && (kept + 1L) * rounds(kept) > iterations) {
            kept--;
        }
        return rivals.take(kept);
    }

    private Seq<Contender> shuffled(Seq<Move> moves) {
        var order = new ArrayList<Contender>();
        for (Move move : moves) {
            order.add(new Contender(move));
            Collections.swap(order, order.size() - 1, random.nextInt(order.size()));
        }
        return Array.ofAll(order);
    }

    private static int rounds(int rivals) {
        return Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(rivals - 1));
    }
}
