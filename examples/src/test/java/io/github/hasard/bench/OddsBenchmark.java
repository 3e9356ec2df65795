package io.github.hasard.bench;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Odds;
import io.github.hasard.game.Seed;
import io.github.hasard.game.TooManyOutcomesException;
import io.github.hasard.game.View;
import io.github.hasard.joan.battle.BattleMove;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The exact odds of attacks, taken in turn from three games between heuristic players. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class OddsBenchmark {
    @Param({"joan-of-arc/meung", "un-pour-tous/skirmish"})
    public String game;

    private Seq<Supplier<Object>> attacks;
    private int next;

    @Setup
    public void collect() {
        attacks = attacks(Catalogue.game(game));
    }

    @Benchmark
    public Object attack() {
        next = (next + 1) % attacks.size();
        try {
            return attacks.get(next).get();
        } catch (TooManyOutcomesException refused) {
            return refused;
        }
    }

    private static <S, V extends View> Seq<Supplier<Object>> attacks(Game<S, V> game) {
        return Array.range(0, 3)
                .map(seed -> Match.start(game, Seed.of(seed))
                        .playOut(Bots.heuristic(game))
                        .history())
                .flatMap(history -> history.zip(history.tail()))
                .filter(plies -> isAttack(plies._2.move()))
                .map(plies -> () -> Odds.after(game, plies._1.transition().state(), plies._2.move()));
    }

    private static boolean isAttack(Move move) {
        return move instanceof BattleMove.Attack || move instanceof SkirmishMove.Shoot || move instanceof Fencing.Split;
    }
}
