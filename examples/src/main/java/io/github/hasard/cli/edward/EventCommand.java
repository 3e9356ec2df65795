package io.github.hasard.cli.edward;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.io.Saves;
import io.github.hasard.cli.play.TableOptions;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "event",
        description =
                "Edward I: draws an event for two orders of battle, applies it, and prints the briefing for the table. The heuristic bot makes the card's choices, unless --seat gives them to you.",
        footer = "%nExample: hasard event examples/samples/battle.json --card 5H --seat edward=human --dice manual")
final class EventCommand implements Runnable {
    private final Console console;

    @Parameters(
            paramLabel = "BATTLE.json",
            arity = "0..1",
            description = "The region and the two armies; not needed with --resume.")
    @Nullable
    Path file;

    @CommandLine.Option(names = "--card", paramLabel = "CARD", description = "The card that came up, such as 5H or QS.")
    @Nullable
    String card;

    @CommandLine.Option(
            names = "--as",
            paramLabel = "SEAT",
            description =
                    "Prints only what edward, opponent or a spectator may know. With nobody seated, the default is the umpire's copy.")
    @Nullable
    String seatName;

    @CommandLine.Option(names = "--data", paramLabel = "FILE", description = "Figures or cards to override.")
    @Nullable
    Path data;

    @CommandLine.Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Writes the armies and the realm after the card, as the battle file of the next event.")
    @Nullable
    Path out;

    @CommandLine.Option(names = "--save", paramLabel = "FILE", description = "Saves the event after every move.")
    @Nullable
    Path save;

    @CommandLine.Option(
            names = "--resume",
            paramLabel = "FILE",
            description = "Carries on a saved event, saving to the same file unless --save names another.")
    @Nullable
    Path resume;

    @CommandLine.Option(names = "--force", description = "Lets --out and --save overwrite a file.")
    boolean force;

    @Mixin
    TableOptions table = new TableOptions();

    EventCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Option<GameRecord> record = Option.of(resume).map(this::saved);
        Match<EdwardState, EdwardView> start =
                record.map(saved -> saved.withoutSeed().replay(EdwardI.event())).getOrElse(this::fresh);
        Option<Seat> seat = Option.of(seatName).map(start.game()::viewer);
        Option<Path> next = Option.of(out).map(this::writable);
        Option<Path> kept = Option.of(save)
                .map(path -> resume != null && Saves.isSame(path, resume) ? path : Saves.fresh(path, force))
                .orElse(Option.of(resume));
        if (next.exists(path -> kept.exists(other -> Saves.isSame(path, other)))) {
            throw new IllegalArgumentException(
                    "--out needs a file of its own, not the one that the event is saved in.");
        }
        var sitting = table.seat(console, start, false, record.flatMap(GameRecord::seed));
        sitting.resumeWith("event");
        kept.forEach(sitting::saveTo);
        seat.forEach(sitting::watchAs);
        Match<EdwardState, EdwardView> end = sitting.play();
        if (end.state().briefing().isDefined()) {
            console.say("\n"
                    + seat.orElse(sitting::reader)
                            .map(reader -> end.view(reader).briefing())
                            .getOrElse(end.state()::briefing)
                            .get());
            next.forEach(path -> write(end.state(), path));
        } else if (end.isOver() || sitting.file().isEmpty()) {
            throw new IllegalArgumentException("The event was left unfinished, so there is no briefing.");
        }
    }

    private Match<EdwardState, EdwardView> fresh() {
        if (file == null) {
            throw new IllegalArgumentException("Name a battle file, or a saved event with --resume.");
        }
        Setup setup = EdwardI.event().setup().withOptions(Json.read(file));
        Match<EdwardState, EdwardView> start = Match.startWithRealDice(EdwardI.event()
                .with(data == null ? setup : setup.withData(setup.data().overriddenBy(Json.read(data)))));
        return card == null ? start : draw(start, card);
    }

    private GameRecord saved(Path path) {
        if (file != null || card != null || data != null) {
            throw new IllegalArgumentException(
                    "A saved event keeps its own battle, card and data: leave them out with --resume.");
        }
        return GameRecord.read(path);
    }

    /** Checked before play, so that no real dice are thrown in vain. */
    private Path writable(Path path) {
        Path folder = Saves.fresh(path, force).toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw Saves.cannotWrite(path, new NoSuchFileException(folder.toString()));
        }
        return path;
    }

    private void write(EdwardState end, Path path) {
        try {
            EdwardI.battleAfter(end).save(path);
        } catch (IOException e) {
            throw Saves.cannotWrite(path, e);
        }
        console.warn("The armies and the realm after the card are in " + path + ".");
    }

    private static Match<EdwardState, EdwardView> draw(Match<EdwardState, EdwardView> start, String text) {
        Card card = Card.parse(text);
        Region region = start.state().battle().get().region();
        if (!card.appliesIn(region)) {
            throw new IllegalArgumentException(card + " is passed over in " + region
                    + ": draw until a J, Q, K, A or a card ending in " + region.suit() + " shows.");
        }
        return start.play(card.toString())
                .getOrElseThrow(() -> new IllegalArgumentException(card + " is no longer in the deck."));
    }
}
