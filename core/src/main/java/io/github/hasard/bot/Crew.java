package io.github.hasard.bot;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;

/** Threads that share out numbered tasks. */
final class Crew implements AutoCloseable {
    private final ExecutorService pool = Executors.newCachedThreadPool();
    private final int threads;

    Crew(int threads) {
        this.threads = threads;
    }

    /** Begins the tasks in order, until one returns false or fails, and waits for all that were begun. */
    void run(int tasks, IntPredicate task) {
        var next = new AtomicLong();
        Runnable worker = () -> {
            try {
                long taken = next.getAndIncrement();
                while (taken < tasks && task.test((int) taken)) {
                    taken = next.getAndIncrement();
                }
            } finally {
                next.set(tasks);
            }
        };
        try {
            CompletableFuture<?>[] workers = new CompletableFuture<?>[Math.max(0, Math.min(threads, tasks))];
            Arrays.setAll(workers, i -> CompletableFuture.runAsync(worker, pool));
            CompletableFuture.allOf(workers).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
