package io.github.hasard.cli.arena;

import com.sun.management.ThreadMXBean;
import io.github.hasard.cli.io.Console;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;

/** Times a tournament, adds up what its threads allocate, and draws its progress bar. */
final class Meter {
    private static final int WIDTH = 40;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    /** The arena's threads do nothing but play, so all that they have allocated counts. */
    private final Map<Thread, Long> allocated = new HashMap<>();

    private final Console console;
    private final int games;
    private final long start = System.nanoTime();
    private int ended;

    Meter(Console console, int games) {
        this.console = console;
        this.games = games;
    }

    synchronized void gameEnded() {
        allocated.put(Thread.currentThread(), threads.getCurrentThreadAllocatedBytes());
        ended++;
        if (console.isTerminal() && 200L * ended / games > 200L * (ended - 1) / games) {
            int full = (int) ((long) WIDTH * ended / games);
            console.progress("[" + "#".repeat(full) + ".".repeat(WIDTH - full) + "] " + ended + "/" + games);
        }
    }

    /** Clears the bar, and returns the seconds since the start. */
    double stop() {
        console.progress("");
        return (System.nanoTime() - start) / 1e9;
    }

    synchronized long allocatedBytes() {
        return allocated.values().stream().mapToLong(bytes -> bytes).sum();
    }
}
