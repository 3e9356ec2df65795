package io.github.hasard.cli.arena;

import io.github.hasard.bot.Arena;
import io.github.hasard.bot.Standings;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.io.Saves;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.cli.setup.GameOptions;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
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

    enum Format {
        TEXT,
        JSON
    }

    private final Console console;

    @Parameters(paramLabel = "GAME", description = "One that 'games' lists.")
    String id = "";

    @Mixin
    GameOptions options = new GameOptions();

    @CommandLine.Option(
            names = "--bots",
            paramLabel = "A,B",
            description =
                    "One for each side: random, heuristic, search or search:ITERATIONS (default heuristic,random).")
    @Nullable
    String bots;

    @CommandLine.Option(names = "--games", paramLabel = "N", description = "How many to play (default 100).")
    int games = 100;

    @CommandLine.Option(
            names = "--first",
            paramLabel = "N",
            description = "The number of the first game (default 0), to run ranges apart.")
    int first;

    @CommandLine.Option(names = "--seed", paramLabel = "N", description = "The tournament's seed (default 1).")
    long seed = 1;

    @CommandLine.Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @CommandLine.Option(names = "--format", paramLabel = "text|json")
    Format format = Format.TEXT;

    @CommandLine.Option(
            names = "--save",
            paramLabel = "FOLDER",
            description = "Saves each game as game-NUMBER.json. Pick one with --first N --games 1.")
    @Nullable
    Path folder;

    @CommandLine.Option(names = "--force", description = "Lets --save overwrite files.")
    boolean force;

    public ArenaCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (games < 1 || games > MOST_GAMES) {
            throw new IllegalArgumentException("--games must be from 1 to " + MOST_GAMES + ", not " + games + ".");
        } else if (threads < 1 || threads > MOST_THREADS) {
            throw new IllegalArgumentException(
                    "--threads must be from 1 to " + MOST_THREADS + ", not " + threads + ".");
        }
        run(options.game(id));
    }

    private <S, V extends View> void run(Game<S, V> game) {
        String named = bots == null
                ? Catalogue.usualBot(game) + ",random".repeat(game.sides().size() - 1)
                : bots;
        Arena<S, V> arena = Array.of(named.split(",", -1))
                .map(String::strip)
                .foldLeft(
                        Arena.of(game, Seed.of(seed)),
                        (entered, name) -> entered.enter(name, Catalogue.builtIn(game, name)));
        Seq<Path> files = folder == null ? List.empty() : files(folder);
        var meter = new Meter(console, games);
        Standings standings =
                arena.onThreads(threads).reportingTo(bout -> meter.gameEnded()).play(first, games);
        double seconds = meter.stop();
        files.forEachWithIndex((file, i) -> Saves.save(arena.replay(first + i).record(), file));
        standings
                .bouts()
                .filter(bout -> bout.result().ending().equals("forfeit"))
                .forEach(bout -> console.warn("Game " + bout.number() + ": " + bout.result()));
        console.say(
                format == Format.JSON
                        ? json(game, standings, seconds, meter.allocatedBytes())
                        : text(game, standings, seconds));
    }

    private Seq<Path> files(Path in) {
        if (Files.exists(in) && !Files.isDirectory(in)) {
            throw new IllegalArgumentException(in + " is a file, and --save needs a folder.");
        }
        try {
            Files.createDirectories(in);
        } catch (IOException e) {
            throw Saves.cannotWrite(in, e);
        }
        return Array.tabulate(games, i -> Saves.fresh(in.resolve("game-" + (first + i) + ".json"), force));
    }

    private Json json(Game<?, ?> game, Standings standings, double seconds, long allocatedBytes) {
        return Json.object()
                .with("games", games)
                .with("seed", seed)
                .with("first", first)
                .with("decisions", standings.decisions())
                .with("seconds", seconds)
                .with("allocatedBytes", allocatedBytes)
                .with("sides", game.sides().toLinkedMap(side -> side, standings::winsOf))
                .with("endings", standings.endings())
                .with(
                        "bots",
                        standings
                                .scores()
                                .map(score -> Json.of(score)
                                        .with("low", score.winRate().low())
                                        .with("high", score.winRate().high())));
    }

    private String text(Game<?, ?> game, Standings standings, double seconds) {
        String row = "%-14s%7s%7s%8s   %s";
        return standings
                .scores()
                .map(score -> String.format(
                        Locale.ROOT, row, score.name(), score.wins(), score.draws(), score.losses(), score.winRate()))
                .prepend(String.format(Locale.ROOT, row, "Bot", "Wins", "Draws", "Losses", "Win rate (95% interval)"))
                .append(game.sides()
                        .map(side -> side + " " + standings.winsOf(side))
                        .mkString("\nWins by side: ", ", ", ""))
                .append(standings
                        .endings()
                        .toList()
                        .map(ending -> ending._1 + " " + ending._2)
                        .mkString("Endings: ", ", ", ""))
                .append(String.format(
                        Locale.ROOT,
                        "%d games, %d decisions, %.1f seconds, seed %d",
                        games,
                        standings.decisions(),
                        seconds,
                        seed))
                .mkString("\n");
    }
}
