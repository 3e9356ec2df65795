package io.github.hasard.bench;

import io.github.hasard.cli.setup.Catalogue;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Random play through the public API. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.SECONDS)
public class PlayBenchmark {
    @Param({
        "joan-of-arc/meung",
        "joan-of-arc/compiegne",
        "joan-of-arc/chinon",
        "joan-of-arc/liberation",
        "edward-i",
        "edward-i/battle",
        "un-pour-tous/skirmish"
    })
    public String game;

    private Walk<?, ?> walk;

    @org.openjdk.jmh.annotations.Setup
    public void start() {
        walk = new Walk<>(Catalogue.game(game));
    }

    /** One listing of the moves and one random move, with the chance, forced steps and events that follow it. */
    @Benchmark
    public void decision(Blackhole events) {
        walk.decide(events::consume);
    }

    @Benchmark
    public Object view() {
        return walk.view();
    }

    @Benchmark
    public Object bareScene() {
        return walk.view().bareScene();
    }

    @Benchmark
    public Object scene() {
        return walk.view().scene();
    }

    @Benchmark
    public Object imagine() {
        return walk.imagine();
    }
}
