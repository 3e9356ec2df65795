package io.github.hasard.bot;

import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Player;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Situation;
import io.github.hasard.game.View;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A player whose every line runs on another thread, so that the game need not wait for it beyond a limit. */
final class Clocked<V extends View> implements Player<V>, AutoCloseable {
    private final Supplier<Player<V>> maker;
    private final Duration limit;
    private final Duration longLimit;
    private final ExecutorService thread = newThread();
    private volatile @Nullable Player<V> player;
    private boolean warm;

    Clocked(Supplier<Player<V>> maker, Duration limit, Duration warmUp) {
        this.maker = maker;
        this.limit = limit;
        this.longLimit = limit.plus(warmUp);
    }

    @Override
    public void start(Game<?, V> game, Seat seat) {
        player = within(thread, longLimit, "to start", maker::get);
        var unused = within(thread, longLimit, "to start", Executors.callable(() -> player().start(game, seat)));
    }

    @Override
    public Move choose(Situation<V> now) {
        boolean first = !warm;
        warm = true;
        return within(
                thread,
                first ? longLimit : limit,
                first ? "over its first move" : "over a move",
                () -> player().choose(now));
    }

    @Override
    public void end(Result result) {
        if (!thread.isShutdown()) {
            var unused = within(thread, longLimit, "to end", Executors.callable(() -> player().end(result)));
        }
    }

    /** The player is closed from a second thread, as its own may never be free. */
    @Override
    public void close() {
        var unused = thread.shutdownNow();
        if (player instanceof AutoCloseable open) {
            ExecutorService second = newThread();
            try {
                var unusedToo = within(second, longLimit, "to close", () -> {
                    open.close();
                    return open;
                });
            } finally {
                second.shutdown();
            }
        }
    }

    private Player<V> player() {
        return Objects.requireNonNull(player, "A player must be told of the start first.");
    }

    private static <T> T within(ExecutorService thread, Duration allowed, String what, Callable<T> call) {
        try {
            return thread.submit(call).get(allowed.toNanos(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
            throw new ForfeitException(Lineup.reason(Objects.requireNonNullElse(e.getCause(), e)));
        } catch (TimeoutException e) {
            var unused = thread.shutdownNow();
            throw new ForfeitException(
                    "it ran out of time, taking more than " + allowed.toMillis() + " ms " + what + ".");
        } catch (InterruptedException e) {
            var unused = thread.shutdownNow();
            Thread.currentThread().interrupt();
            throw new ForfeitException("it was interrupted.");
        }
    }

    private static ExecutorService newThread() {
        return Executors.newSingleThreadExecutor(task -> {
            var thread = new Thread(task, "hasard-player");
            thread.setDaemon(true);
            return thread;
        });
    }
}
