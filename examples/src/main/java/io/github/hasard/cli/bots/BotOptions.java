package io.github.hasard.cli.bots;

import io.github.hasard.cli.io.Console;
import io.vavr.control.Option;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that every command with bots has. */
public final class BotOptions {
    /** For a flag's help. */
    public static final String BOTS =
            "random, heuristic, search, search:ITERATIONS, search:100ms, java:FILE.java, class:NAME or cmd:COMMAND";

    @CommandLine.Option(
            names = "--clock",
            paramLabel = "MS",
            description =
                    "A bot that takes longer over a move forfeits. Default: 10000 for your own bots, and no limit for the built-in ones.")
    @Nullable
    Integer clock;

    @CommandLine.Option(names = "--features", description = "Sends each cmd: bot its decisions as numbers too.")
    boolean features;

    /** In milliseconds, if one was given. */
    public Option<Integer> clock() {
        return Option.of(clock);
    }

    /** The built-in bots, to which the command may admit more. What bots print goes to the console's standard error. */
    public KnownBots known(Console console) {
        if (clock != null && clock < 1) {
            throw new IllegalArgumentException("--clock must be at least 1, not " + clock + ".");
        }
        return new KnownBots(console, clock().map(Duration::ofMillis), features);
    }
}
