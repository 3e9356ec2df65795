package io.github.hasard.bench;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Try;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * Times this build against another in one JVM, turn and turn about, by the thread's CPU time. Its arguments are the
 * other's {@code hasard.jar}, and then any of the {@link #USUAL} pieces of work.
 */
public final class Versus {
    private static final Seq<String> USUAL = Array.of(
            "odds:meung",
            "odds:compiegne",
            "odds:chinon",
            "odds:liberation",
            "odds:skirmish",
            "play:meung",
            "play:compiegne",
            "play:chinon",
            "play:liberation",
            "play:skirmish",
            "play:edward",
            "play:street",
            "play:street-x10",
            "kept:lines",
            "kept:lines-x10",
            "kept:street",
            "kept:street-x10",
            "choose:meung",
            "choose:compiegne",
            "choose:chinon",
            "choose:liberation",
            "choose:skirmish",
            "search:meung",
            "search:skirmish");
    private static final int GAMES = Integer.getInteger("games", 3);
    private static final int ROUNDS = Integer.getInteger("rounds", 15);
    private static final long ROUND_NANOS = 200_000_000;
    private static final long ODDS_WARM_UP_NANOS = 8_000_000_000L;

    private record Build(Class<?> workloads) {
        static Build of(Seq<String> classPath) {
            URL[] urls = classPath
                    .map(entry -> Try.of(() -> Path.of(entry).toUri().toURL()).get())
                    .toJavaArray(URL[]::new);
            var loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
            return new Build(Try.of(() -> loader.loadClass(Versus.class.getPackageName() + ".Workloads"))
                    .get());
        }

        Object work(String name, String argument) {
            return Try.of(() -> workloads.getMethod(name, String.class).invoke(null, argument))
                    .get();
        }
    }

    /** The other build, and then this one. */
    private final Seq<Build> builds;

    private Versus(String jar) {
        Seq<String> own = Array.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));
        builds = Array.of(Build.of(own.prepend(jar)), Build.of(own));
    }

    public static void main(String[] args) {
        var versus = new Versus(args[0]);
        for (String work : Array.of(args).tail().orElse(USUAL)) {
            String game = work.substring(work.indexOf(':') + 1);
            String result = switch (work.substring(0, Math.max(0, work.indexOf(':')))) {
                case "odds" -> versus.odds(game);
                case "play" -> versus.rate("play", Array.of(game), 1000);
                case "choose" -> versus.rate("choose", versus.records(game), 1000);
                case "search" -> versus.rate("search", versus.records(game), 1000);
                case "kept" -> versus.kept(game);
                default -> throw new IllegalArgumentException(work + " is none of " + USUAL.mkString(", ") + ".");
            };
            System.out.println(work + ": " + result);
        }
    }

    /** The medians of the rounds, after as many to warm up. Edward's battle is new, so it is timed against Meung. */
    private String rate(String name, Seq<String> arguments, int batch) {
        Seq<Seq<IntConsumer>> works = Array.of(arguments.replace("edward", "meung"), arguments)
                .zipWith(builds, (own, build) -> own.map(argument -> (IntConsumer) build.work(name, argument)));
        Seq<Seq<Double>> rounds = Array.fill(
                        2 * ROUNDS,
                        () -> works.map(work -> {
                            long start = now();
                            long done = 0;
                            for (; now() - start < ROUND_NANOS; done += (long) batch * work.size()) {
                                work.forEach(part -> part.accept(batch));
                            }
                            return (now() - start) / 1e3 / done;
                        }))
                .drop(ROUNDS);
        return String.format(
                Locale.ROOT,
                "%.2f us -> %.2f us, %.2f times as fast",
                quantile(rounds.map(Seq::head), 0.5),
                quantile(rounds.map(Seq::last), 0.5),
                quantile(rounds.map(pair -> pair.head() / pair.last()), 0.5));
    }

    /** Compares the fractions, warms each build up for the same time, and then times each attack once. */
    @SuppressWarnings("unchecked")
    private String odds(String game) {
        Seq<String> records = records(game);
        Seq<Seq<Function<Boolean, Object>>> attacks = builds.map(
                build -> records.flatMap(record -> (List<Function<Boolean, Object>>) build.work("attacks", record)));
        Seq<Seq<Function<Boolean, Object>>> pairs = attacks.head().zipWith(attacks.last(), Array::of);
        Seq<Seq<Object>> compared =
                pairs.map(pair -> pair.map(odds -> odds.apply(true))).reject(both -> both.contains(null));
        if (compared.exists(both -> !both.head().equals(both.last()))) {
            throw new AssertionError("The builds disagree on the odds of an attack in " + game + ".");
        }
        for (Seq<Function<Boolean, Object>> own : attacks) {
            long start = now();
            for (int i = 0; now() - start < ODDS_WARM_UP_NANOS; i++) {
                var unused = own.get(i % own.size()).apply(false);
            }
        }
        var refused = new int[2];
        Seq<Seq<Double>> times = pairs.map(pair -> Array.tabulate(2, side -> {
            long start = now();
            refused[side] += pair.get(side).apply(false) == null ? 1 : 0;
            return (now() - start) / 1e6;
        }));
        Seq<Double> before = times.map(Seq::head);
        Seq<Double> after = times.map(Seq::last);
        return String.format(
                Locale.ROOT,
                "%d attacks, %d compared and equal; refused %d -> %d; median %.2f -> %.2f ms; slowest %.0f -> %.0f ms; 90th percentile %.1f -> %.1f ms, %.1f times as fast",
                pairs.size(),
                compared.size(),
                refused[0],
                refused[1],
                quantile(before, 0.5),
                quantile(after, 0.5),
                quantile(before, 1),
                quantile(after, 1),
                quantile(before, 0.9),
                quantile(after, 0.9),
                quantile(before, 0.9) / quantile(after, 0.9));
    }

    private String kept(String game) {
        return builds.map(build -> {
                    var keep = (Supplier<?>) build.work("kept", game);
                    long before = live();
                    var states = (Object[]) keep.get();
                    try {
                        return (live() - before) / states.length;
                    } finally {
                        Reference.reachabilityFence(keep);
                        Reference.reachabilityFence(states);
                    }
                })
                .mkString("", " -> ", " bytes a state");
    }

    @SuppressWarnings("unchecked")
    private Seq<String> records(String game) {
        return Array.tabulate(GAMES, (Function<Integer, String>) builds.head().work("records", game));
    }

    private static double quantile(Seq<Double> values, double share) {
        return values.sorted().get((int) Math.round(share * (values.size() - 1)));
    }

    private static long now() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private static long live() {
        var memory = ManagementFactory.getMemoryMXBean();
        long least = Long.MAX_VALUE;
        // The serial collector leaves some dead objects in place, but for every fourth time.
        for (int i = 0; i < 4; i++) {
            memory.gc();
            least = Math.min(least, memory.getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
