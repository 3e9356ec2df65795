package io.github.hasard.bench;

import io.github.hasard.bot.Arena;
import io.github.hasard.bot.Bots;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.JoanOfArc;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Games of Meung a second between random players. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.SECONDS)
public class ArenaBenchmark {
    private static final int GAMES = 200;

    @Param({"1", "2"})
    public int threads;

    private final Arena<?, ?> arena =
            Arena.of(JoanOfArc.meung(), Seed.of(1)).enter("one", Bots.random()).enter("other", Bots.random());

    @Benchmark
    @OperationsPerInvocation(GAMES)
    public Object games() {
        return arena.onThreads(threads).play(GAMES);
    }
}
