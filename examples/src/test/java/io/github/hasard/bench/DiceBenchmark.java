package io.github.hasard.bench;

import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Die;
import io.github.hasard.dice.Pool;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Exact distributions, each worked out from nothing: the library caches none. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class DiceBenchmark {
    /** In the order in which they are settled: shields first, then what they cancel, worst first. */
    private static final Seq<String> FACES = Array.of("shield", "kill", "disrupt", "push", "blank");

    @State(Scope.Thread)
    public static class Notation {
        @Param({"100d6", "1000d6", "20d10kh5", "100d20kh10", "50d6>=4"})
        public String dice;
    }

    /** One side's hits that got through, a decimal digit for each face, and the opposing shields not yet spent. */
    private record Through(int hits, int shields) {
        Through after(String face, int own, int opposing) {
            return face.equals("shield")
                    ? new Through(0, opposing)
                    : new Through(
                            10 * hits + Math.max(0, own - shields),
                            face.equals("push") ? 0 : Math.max(0, shields - own));
        }
    }

    private record Clash(Through first, Through second) {}

    @Benchmark
    public Object notation(Notation notation) {
        return Dice.parse(notation.dice).distribution();
    }

    /** Six symbol dice against six: the 7,056 joint outcomes. */
    @Benchmark
    public Object symbols() {
        Pool<String> six = Die.of("symbol", FACES).times(6);
        var none = new Through(0, 0);
        return six.foldAgainst(
                        six,
                        FACES.init(),
                        new Clash(none, none),
                        (clash, face, ours, theirs) -> new Clash(
                                clash.first().after(face, ours, theirs),
                                clash.second().after(face, theirs, ours)))
                .distribution();
    }
}
