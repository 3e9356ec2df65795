package io.github.hasard.bench;

import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.game.Game;
import java.lang.management.ManagementFactory;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What it costs to keep every state of a run of games: divide {@code bytes} by {@code states}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
public class KeptBenchmark {
    private static final int STATES = 5000;

    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Heap {
        public long bytes;
        public long states;
    }

    @Param({"meung", "edward-i", "battle", "battle-x10", "skirmish", "skirmish-x10"})
    public String game;

    private Walk<?, ?> walk;

    @Setup
    public void start() {
        Game<?, ?> rules = switch (game) {
            case "meung" -> Catalogue.game("joan-of-arc/meung");
            case "battle" -> Sizes.battle(1);
            case "battle-x10" -> Sizes.battle(10);
            case "skirmish" -> Sizes.skirmish(1);
            case "skirmish-x10" -> Sizes.skirmish(10);
            default -> Catalogue.game(game);
        };
        walk = new Walk<>(rules);
    }

    @Benchmark
    public Object keep(Heap heap) {
        var kept = new Object[STATES];
        long before = live();
        for (int i = 0; i < STATES; i++) {
            walk.decide(events -> {});
            kept[i] = walk.state();
        }
        heap.bytes = live() - before;
        heap.states = STATES;
        return kept;
    }

    private static long live() {
        var memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed();
    }
}
