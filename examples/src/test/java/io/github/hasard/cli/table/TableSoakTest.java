package io.github.hasard.cli.table;

import static io.github.hasard.cli.table.RunningTable.at;
import static io.github.hasard.cli.table.RunningTable.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Json;
import io.github.hasard.game.Games;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How long the server takes over a click: to play the move, save it, and send the next frame. */
@Tag("soak")
class TableSoakTest {
    private static final int MOVES = 60;

    @Test
    void everyGameAnswersAClickInUnder100MillisecondsOfCpu(@TempDir Path saves) {
        Seq<Double> all = Array.empty();
        try (var table = RunningTable.start(saves, "--seed", "1")) {
            for (String id : Games.installed().ids()) {
                Seq<Double> times = play(table, id);
                report(id, times);
                assertThat(share(times, 0.5)).as(id).isLessThan(100);
                all = all.appendAll(times);
            }
        }
        report("All", all);
    }

    /** People take every seat and play the hints, so that no bot's thinking is counted. */
    private static Seq<Double> play(RunningTable table, String id) {
        Seq<Seat> seats = Games.installed().get(id).seats();
        Json order = Json.object().with("game", id).with("takers", seats.toLinkedMap(Seat::name, seat -> "human"));
        Json game = table.host("start", order).ok();
        Json frame = Tab.of(table, game, seats.head().name()).look();
        Seq<Double> times = Array.empty();
        while (times.size() < MOVES && !at(frame, "due").isNull()) {
            Tab tab = Tab.of(table, game, text(frame, "due"));
            frame = at(frame, "status").isNull() ? tab.look() : frame;
            String move = text(tab.on(frame, "hint").ok(), "move");
            long before = serversCpu();
            tab.on(frame, "play", move).ok();
            frame = tab.next(frame, true);
            times = times.append((serversCpu() - before) / 1e6);
        }
        return times;
    }

    /** That of every thread but this one, in nanoseconds. */
    private static long serversCpu() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return Array.ofAll(threads.getAllThreadIds())
                        .map(threads::getThreadCpuTime)
                        .sum()
                        .longValue()
                - threads.getCurrentThreadCpuTime();
    }

    private static void report(String name, Seq<Double> times) {
        System.out.printf(
                Locale.ROOT,
                "%s: %d moves, %.0f ms of CPU at the median and %.0f ms at the 95th percentile%n",
                name,
                times.size(),
                share(times, 0.5),
                share(times, 0.95));
    }

    private static double share(Seq<Double> times, double share) {
        return times.sorted().get((int) (share * times.size()));
    }
}
