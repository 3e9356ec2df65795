package io.github.hasard.cli.arena;

import io.github.hasard.bot.Bout;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.io.Saves;
import io.github.hasard.game.Match;
import io.github.hasard.pictures.Replay;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that keep a tournament's games, and the keeping of them: the games that were played, as they end. */
final class Keeper {
    private record Loss(int number, Match<?, ?> match) {}

    @CommandLine.Option(
            names = "--save",
            paramLabel = "FOLDER",
            description = "Saves each game as game-NUMBER.json. Pick one with --first N --games 1.")
    @Nullable
    Path folder;

    @CommandLine.Option(
            names = "--loss",
            paramLabel = "OUT",
            description = "Writes the first game that the first bot loses as a page that steps through it.")
    @Nullable
    Path page;

    @CommandLine.Option(names = "--force", description = "Lets --save and --loss overwrite files.")
    boolean force;

    private Option<Loss> firstLoss = Option.none();

    /** Refuses, before any game is played, what could not be written after. */
    void prepare(long first, long games) {
        if (folder != null) {
            if (Files.exists(folder) && !Files.isDirectory(folder)) {
                throw new IllegalArgumentException(folder + " is a file, and --save needs a folder.");
            }
            try {
                Files.createDirectories(folder);
            } catch (IOException e) {
                throw Saves.cannotWrite(folder, e);
            }
            for (long number = first; number < first + games; number++) {
                var unused = Saves.fresh(file(folder, number), force);
            }
        }
        if (page != null
                && !Files.isDirectory(Saves.fresh(page, force).toAbsolutePath().resolveSibling("."))) {
            throw new IllegalArgumentException(page + " cannot be written: its folder does not exist.");
        }
    }

    void keep(Bout bout, Match<?, ?> match) {
        if (folder != null) {
            Saves.save(match.record(), file(folder, bout.number()));
        }
        if (page != null && bout.isLostBy(0)) {
            synchronized (this) {
                firstLoss = firstLoss
                        .filter(loss -> loss.number() < bout.number())
                        .orElse(Option.some(new Loss(bout.number(), match)));
            }
        }
    }

    synchronized void writeLoss(Console console, String bot) {
        if (page == null) {
            return;
        } else if (firstLoss.isEmpty()) {
            console.warn(bot + " lost no game, so " + page + " is not written.");
            return;
        }
        try {
            Files.writeString(page, Replay.of(firstLoss.get().match()).html());
        } catch (IOException e) {
            throw Saves.cannotWrite(page, e);
        }
        console.warn("Wrote " + page + ": game " + firstLoss.get().number() + ", which " + bot + " lost.");
    }

    private static Path file(Path in, long number) {
        return in.resolve("game-" + number + ".json");
    }
}
