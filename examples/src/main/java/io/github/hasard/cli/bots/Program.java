package io.github.hasard.cli.bots;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * A shell command that can be ended with all that it started, and is when the JVM stops. Where there is {@code setsid} it
 * leads a process group, which also holds the children whose parents have died.
 */
final class Program {
    private static final Path SETSID = Path.of("/usr/bin/setsid");
    private static final boolean GROUPS = Files.isExecutable(SETSID);
    private static final Duration DYING = Duration.ofSeconds(2);
    private static final Set<Program> RUNNING = new HashSet<>();
    private static volatile boolean stopping;
    private static boolean hooked;

    private final Process process;
    private final CompletableFuture<Void> swept;

    private Program(Process process) {
        this.process = process;
        // At once, as the group's number is free for another once its last process has gone.
        this.swept = process.onExit().thenRun(this::killGroup);
    }

    static Program start(String command) throws IOException {
        List<String> words = File.separatorChar == '\\'
                ? List.of("cmd", "/c", command)
                : GROUPS ? List.of(SETSID.toString(), "sh", "-c", command) : List.of("sh", "-c", command);
        synchronized (RUNNING) {
            if (stopping) {
                throw new IOException("the command is stopping");
            }
            // Not as the class loads: that may be while the JVM stops, when a hook is refused.
            if (!hooked) {
                Runtime.getRuntime().addShutdownHook(new Thread(Program::killAll));
                hooked = true;
            }
            var program = new Program(new ProcessBuilder(words).start());
            RUNNING.add(program);
            return program;
        }
    }

    /** Kills every program, and starts no more. */
    static void killAll() {
        List<Program> all;
        synchronized (RUNNING) {
            stopping = true;
            all = List.copyOf(RUNNING);
        }
        all.forEach(Program::kill);
    }

    /** Never returns once the JVM is stopping, so that the death of a bot that it killed is not taken for a forfeit. */
    static void holdIfStopping() {
        while (stopping) {
            LockSupport.park();
        }
    }

    Process process() {
        return process;
    }

    /** Waits for it to end by itself, and says whether it did. Children that are still its own are killed either way. */
    boolean endsWithin(Duration wait, Runnable signal) {
        List<ProcessHandle> children =
                GROUPS ? List.of() : process.descendants().toList();
        signal.run();
        try {
            return process.waitFor(wait.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } finally {
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }

    void kill() {
        List<ProcessHandle> children = process.isAlive() ? process.descendants().toList() : List.of();
        // By its handle: the process's own method would wait for a write that may be stuck in a full pipe.
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        swept.copy()
                .completeOnTimeout(null, DYING.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        synchronized (RUNNING) {
            RUNNING.remove(this);
        }
    }

    private void killGroup() {
        if (GROUPS) {
            try {
                new ProcessBuilder("sh", "-c", "kill -s KILL -- -" + process.pid())
                        .start()
                        .waitFor();
            } catch (IOException e) {
                // With no process to spare, only the children that are still its own can be found.
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
