package io.github.hasard.bench;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Opening a whole saved game: parsing its text, and replaying it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class RecordBenchmark {
    @Param({"joan-of-arc/campaign", "edward-i", "un-pour-tous/campaign"})
    public String game;

    private Game<?, ?> rules;
    private String text;

    @org.openjdk.jmh.annotations.Setup
    public void play() {
        rules = Catalogue.game(game);
        text = played(rules).toString();
    }

    @Benchmark
    public Object load() {
        return GameRecord.fromJson(Json.parse(text, "record")).replay(rules);
    }

    private static <S, V extends View> GameRecord played(Game<S, V> game) {
        return Match.start(game, Seed.of(1)).playOut(Bots.heuristic(game)).record();
    }
}
