package io.github.hasard.bench;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** How costs grow at ten times the usual size. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@State(Scope.Thread)
public class ScaleBenchmark {
    @Param({"1", "10"})
    public int times;

    private Walk<?, ?> battle;
    private Walk<?, ?> skirmish;
    private String record;

    @Setup
    public void start() {
        battle = new Walk<>(Sizes.battle(times));
        skirmish = new Walk<>(Sizes.skirmish(times));
        record = Match.start(Sizes.campaign(times), Seed.of(1))
                .playOut(Bots.random())
                .record()
                .toString();
    }

    @Benchmark
    public void battleDecision(Blackhole events) {
        battle.decide(events::consume);
    }

    @Benchmark
    public void skirmishDecision(Blackhole events) {
        skirmish.decide(events::consume);
    }

    @Benchmark
    public Object loadRecord() {
        return GameRecord.fromJson(Json.parse(record, "record")).replay(EdwardI.campaign());
    }
}
