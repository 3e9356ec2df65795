package io.github.hasard.cli.arena;

import io.github.hasard.bot.Arena;
import io.github.hasard.bot.Comparison;
import io.github.hasard.bot.Standings;
import io.github.hasard.cli.bots.BotOptions;
import io.github.hasard.cli.bots.KnownBots;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.cli.setup.GameOptions;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "arena",
        description =
                "Runs a tournament in which the bots change sides each game. Any number of threads gives the same games.",
        footer = "%nExample: hasard arena edward-i --bots heuristic,random --games 200")
public final class ArenaCommand implements Runnable {
    private static final int MOST_GAMES = 1_000_000;
    private static final int MOST_THREADS = 256;
    private static final int MOST_BOTS = 50;
    private static final int USUAL_GAMES = 100;
    private static final int USUAL_GAMES_OF_A_TEST = 20_000;

    /** One of the bots: up to a comma that has no backslash before it and, in a command, no quotes round it. */
    private static final Pattern BOT =
            Pattern.compile("(?is)(?:[^,:]*cmd:(?:\\\\.|'[^']*+'|\"(?:\\\\.|[^\"])*+\"|[^,])*+|(?:\\\\,|[^,])*+),");

    enum Format {
        TEXT,
        JSON
    }

    private final Console console;

    @CommandLine.Spec
    CommandLine.Model.@Nullable CommandSpec spec;

    @Parameters(paramLabel = "GAME", arity = "0..1", description = "One that 'games' lists; not needed with --merge.")
    @Nullable
    String id;

    @Mixin
    GameOptions options = new GameOptions();

    @CommandLine.Option(
            names = "--bots",
            paramLabel = "A,B",
            description = "One for each side, or more for a round robin (default heuristic,random): " + BotOptions.BOTS
                    + ". NAME=BOT names one, and \\, is a comma within one.")
    @Nullable
    String bots;

    @Mixin
    BotOptions botOptions = new BotOptions();

    @CommandLine.Option(
            names = "--games",
            paramLabel = "N",
            description = "How many each pair of bots plays (default 100); with --sprt, the most (default 20000).")
    @Nullable
    Integer games;

    @CommandLine.Option(
            names = "--first",
            paramLabel = "N",
            description = "The number of the first game (default 0), to run ranges apart.")
    int first;

    @CommandLine.Option(names = "--seed", paramLabel = "N", description = "The tournament's seed (default 1).")
    long seed = 1;

    @CommandLine.Option(
            names = "--paired",
            description = "Plays each seed from both sides, as a round robin and --sprt always do.")
    boolean paired;

    @CommandLine.Option(
            names = "--sprt",
            paramLabel = "LOW,HIGH",
            description =
                    "Stops once it is clear that the first bot gains more than LOW Elo on the second, or less than HIGH. Try 0,20.")
    @Nullable
    String sprt;

    @CommandLine.Option(
            names = "--merge",
            paramLabel = "FILE",
            arity = "1..*",
            description = "Plays nothing, and adds up ranges that were printed with --format json.")
    java.util.List<Path> merged = new ArrayList<>();

    @CommandLine.Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @CommandLine.Option(names = "--format", paramLabel = "text|json")
    Format format = Format.TEXT;

    @Mixin
    Keeper keeper = new Keeper();

    public ArenaCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        int count = games != null ? games : sprt == null ? USUAL_GAMES : USUAL_GAMES_OF_A_TEST;
        if (!merged.isEmpty()) {
            merge();
        } else if (id == null) {
            throw new IllegalArgumentException("Name a game. 'hasard games' lists them.");
        } else if (count < 1 || count > MOST_GAMES) {
            throw new IllegalArgumentException("--games must be from 1 to " + MOST_GAMES + ", not " + count + ".");
        } else if (threads < 1 || threads > MOST_THREADS) {
            throw new IllegalArgumentException(
                    "--threads must be from 1 to " + MOST_THREADS + ", not " + threads + ".");
        } else if (sprt != null && (first != 0 || count < 2)) {
            throw new IllegalArgumentException("--sprt plays from game 0, and needs at least 2 games.");
        } else {
            run(options.game(id), count);
        }
    }

    private void merge() {
        if (id != null
                || Option.of(spec)
                        .toList()
                        .flatMap(own -> own.commandLine().getParseResult().matchedOptions())
                        .exists(flag -> !flag.longestName().matches("--(merge|format|classpath)"))) {
            throw new IllegalArgumentException(
                    "--merge takes all from its files: give it no game, and no flag but --format.");
        }
        Report report = Report.merge(Array.ofAll(merged));
        console.say(
                format == Format.JSON
                        ? report.toJson()
                        : Sheet.of(report) + report.ranges().mkString("\nRanges: ", ", ", ""));
    }

    private <S, V extends View> void run(Game<S, V> game, int count) {
        Option<Gains> gains = Option.of(sprt).map(Gains::parse);
        Seq<String> typed = split(
                bots == null
                        ? Catalogue.usualBot(game)
                                + ",random".repeat(game.sides().size() - 1)
                        : bots);
        int pairings = game.sides().size() == 2 ? Math.max(1, typed.size() * (typed.size() - 1) / 2) : 1;
        if (typed.size() > MOST_BOTS || (long) pairings * count > MOST_GAMES) {
            throw new IllegalArgumentException(
                    "A round robin is limited to " + MOST_BOTS + " bots, and " + MOST_GAMES + " games in all.");
        }
        KnownBots known = botOptions.known(console);
        Arena<S, V> entered = typed.map(known::admit)
                .foldLeft(Arena.of(game, Seed.of(seed)), (arena, name) -> arena.enter(name, known.players(game, name)));
        keeper.prepare((long) first * pairings, (long) count * pairings);
        var meter = new Meter(console, count * pairings, threads);
        Arena<S, V> arena = (paired ? entered.paired() : entered)
                .onThreads(threads)
                .watchedBy((bout, match) -> meter.gameEnded(bout, () -> keeper.keep(bout, match)));
        Option<Comparison> test = gains.map(two ->
                arena.compare(two.worthless().doubleValue(), two.worthwhile().doubleValue(), count));
        Standings standings = test.map(Comparison::standings).getOrElse(() -> arena.play(first, count));
        Report report = Report.of(
                setup(game, paired || pairings > 1 || test.isDefined()),
                new Report.Range(first, standings.bouts().size() / pairings),
                meter.stop(standings.decisions()),
                game.sides(),
                standings);
        if (format == Format.JSON) {
            console.say(
                    test.isEmpty()
                            ? report.toJson()
                            : report.toJson().with("sprt", gains.get().json(test.get())));
        } else {
            console.say(Sheet.of(report));
            test.forEach(done -> console.say(Sheet.of(done, gains.get())));
        }
        keeper.writeLoss(console, standings.entrants().head());
    }

    private static Seq<String> split(String bots) {
        Matcher each = BOT.matcher(bots + ",");
        Seq<String> all = List.empty();
        while (each.find()) {
            all = all.append(
                    each.group().substring(0, each.group().length() - 1).replace("\\,", ","));
        }
        return all;
    }

    private Json setup(Game<?, ?> game, boolean inPairs) {
        return Json.object()
                .with("version", ArenaCommand.class.getPackage().getImplementationVersion())
                .with("game", game.id())
                .with("revision", game.setup().revision())
                .with("options", game.setup().options())
                .with("rules", game.setup().extensions())
                .with(
                        "data",
                        UUID.nameUUIDFromBytes(game.data().json().toString().getBytes(StandardCharsets.UTF_8))
                                .toString())
                .with("seed", seed)
                .with("paired", inPairs)
                .with("clock", botOptions.clock());
    }
}
