package io.github.hasard.cli;

import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.vavr.control.Option;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Checks a saved game, and narrates it.",
        footer = "%nExample: hasard replay my-game.json --as edward")
final class ReplayCommand implements Runnable {
    private final Console console;

    @Parameters(paramLabel = "FILE", description = "A record.")
    Path file = Path.of("");

    @CommandLine.Option(names = "--as", paramLabel = "SEAT", description = "Shows only what this seat saw.")
    @Nullable
    String seatName;

    ReplayCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        GameRecord record = GameRecord.read(file);
        Match<?, ?> match = record.replay(Catalogue.game(record.setup().game()));
        Option<Seat> seat = Option.of(seatName).map(match.game()::seat);
        console.heading(match.game().title());
        seat.map(match::eventsSeenBy).getOrElse(match::events).forEach(event -> console.say(event.text()));
        console.heading(match.isOver() ? match.result() : "The record stops here, before the end of the game.");
    }
}
