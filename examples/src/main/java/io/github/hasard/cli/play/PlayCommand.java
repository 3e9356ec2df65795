package io.github.hasard.cli.play;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.io.Saves;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.cli.setup.GameOptions;
import io.github.hasard.cli.setup.Shelf;
import io.github.hasard.data.Names;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "play",
        description =
                "Plays a game in the terminal. Unless --seat says otherwise, you take the first seat and the heuristic bot takes the rest.",
        footer = "%nExample: hasard play edward-i --seat opponent=random --save my-game.json")
public final class PlayCommand implements Runnable {
    private final Console console;
    private final Seq<Shelf> shelves;

    @Parameters(paramLabel = "GAME", arity = "0..1", description = "One that 'games' lists; not needed with --resume.")
    @Nullable
    String id;

    @Mixin
    GameOptions options = new GameOptions();

    @Mixin
    TableOptions table = new TableOptions();

    @CommandLine.Option(names = "--save", paramLabel = "FILE", description = "Saves after every move.")
    @Nullable
    Path save;

    @CommandLine.Option(
            names = "--resume",
            paramLabel = "FILE",
            description = "Carries on a saved game, saving to the same file unless --save names another.")
    @Nullable
    Path resume;

    @CommandLine.Option(names = "--force", description = "Lets --save overwrite a file.")
    boolean force;

    public PlayCommand(Console console, Seq<Shelf> shelves) {
        this.shelves = shelves;
        this.console = console;
    }

    @Override
    public void run() {
        if (resume != null) {
            if (options.areGiven()) {
                throw new IllegalArgumentException(
                        "A saved game keeps its own options and data: leave them out with --resume.");
            }
            GameRecord record = GameRecord.read(resume);
            boolean elsewhere = save != null && !Saves.isSame(save, resume);
            Match<?, ?> saved = Games.installed().open(record.withoutSeed());
            if (id != null && !Catalogue.game(id).id().equals(saved.game().id())) {
                throw new IllegalArgumentException(
                        "This records " + Names.quote(saved.game().id()) + ", not " + id + ".");
            }
            play(saved, elsewhere ? target() : Option.some(resume), record.seed());
        } else if (id != null) {
            play(Match.startWithRealDice(options.game(id)), target(), Option.none());
        } else {
            throw new IllegalArgumentException("Name a game, or a saved one with --resume. 'hasard games' lists them.");
        }
    }

    private Option<Path> target() {
        return Option.of(save).map(file -> Saves.fresh(file, force));
    }

    private <S, V extends View> void play(Match<S, V> start, Option<Path> file, Option<Seed> dice) {
        Sitting<S, V> sitting = table.seat(console, start, true, dice);
        file.forEach(sitting::saveTo);
        sitting.showOddsFrom(shelves);
        console.heading(start.game().title());
        if (console.isTerminal()) {
            console.say("Type help for the commands."
                    + (file.isEmpty() ? " The game is not saved until you type save FILE." : ""));
        }
        Match<S, V> end = sitting.play();
        if (end.isOver()) {
            console.heading(end.result());
        }
    }
}
