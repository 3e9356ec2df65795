package io.github.hasard.cli.arena;

import com.sun.management.ThreadMXBean;
import io.github.hasard.bot.Bout;
import io.github.hasard.cli.io.Console;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;

/** Times a tournament, adds up what its threads allocate, draws its progress bar, and tells of forfeits. */
final class Meter {
    private static final int WIDTH = 40;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    /** The arena's threads do nothing but play, so all that they have allocated counts. */
    private final Map<Thread, Long> allocated = new HashMap<>();

    private final Console console;
    private final int games;
    private final int workers;
    private final long start = System.nanoTime();
    private int ended;
    private long nanosAside;
    private long bytesAside;

    Meter(Console console, int games, int threads) {
        this.console = console;
        this.games = games;
        this.workers = Math.min(games, threads);
    }

    /** Counts a game, and does what else follows it without counting that as play. */
    void gameEnded(Bout bout, Runnable aside) {
        long nanos = System.nanoTime();
        long bytes = threads.getCurrentThreadAllocatedBytes();
        aside.run();
        count(bout, System.nanoTime() - nanos, threads.getCurrentThreadAllocatedBytes() - bytes);
    }

    private synchronized void count(Bout bout, long nanos, long bytes) {
        nanosAside += nanos;
        bytesAside += bytes;
        allocated.put(Thread.currentThread(), threads.getCurrentThreadAllocatedBytes());
        if (bout.result().ending().equals("forfeit")) {
            console.progress("");
            console.warn("Game " + bout.number() + ": " + bout.result());
        }
        ended++;
        if (console.isTerminal() && 200L * ended / games > 200L * (ended - 1) / games) {
            int full = (int) ((long) WIDTH * ended / games);
            console.progress("[" + "#".repeat(full) + ".".repeat(WIDTH - full) + "] " + ended + "/" + games);
        }
    }

    /** Clears the bar, and returns what the play has cost. */
    synchronized Report.Cost stop(long decisions) {
        console.progress("");
        return new Report.Cost(
                decisions,
                (System.nanoTime() - start - nanosAside / workers) / 1e9,
                allocated.values().stream().mapToLong(bytes -> bytes).sum() - bytesAside);
    }
}
