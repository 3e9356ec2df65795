package io.github.hasard.cli;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.io.Saves;
import io.github.hasard.cli.play.Sitting;
import io.github.hasard.game.Event;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.pictures.Replay;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Checks a saved game, and narrates it or draws it.",
        footer = "%nExample: hasard replay my-game.json --as edward --html my-game.html")
final class ReplayCommand implements Runnable {
    private final Console console;

    @Parameters(paramLabel = "FILE", description = "A record.")
    Path file = Path.of("");

    @CommandLine.Option(names = "--as", paramLabel = "SEAT", description = "Shows only what this seat saw.")
    @Nullable
    String seatName;

    @CommandLine.Option(
            names = "--html",
            paramLabel = "OUT",
            description = "Writes one self-contained page that steps through the game in pictures.")
    @Nullable
    Path html;

    @CommandLine.Option(
            names = "--svg",
            paramLabel = "OUT",
            description = "Writes a picture of one step, as the first seat or that of --as saw it.")
    @Nullable
    Path svg;

    @CommandLine.Option(
            names = "--step",
            paramLabel = "N",
            description = "The step for --svg, numbered as on the page. Default: the last.")
    @Nullable
    Integer step;

    @CommandLine.Option(names = "--force", description = "Overwrites OUT if it exists.")
    boolean force;

    ReplayCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (step != null && svg == null) {
            throw new IllegalArgumentException("--step chooses the picture for --svg. Add --svg OUT.");
        }
        GameRecord record = GameRecord.read(file);
        Seq<Path> outputs = List.of(Option.of(html), Option.of(svg)).flatMap(output -> output);
        check(outputs);
        Match<?, ?> match = Games.installed().open(record.withoutSeed());
        Option<Seat> seat = Option.of(seatName).map(match.game()::viewer);
        if (outputs.isEmpty()) {
            narrate(match, seat);
        } else {
            draw(seat.map(reader -> Replay.seenBy(reader, match)).getOrElse(() -> Replay.of(match)));
        }
    }

    private void narrate(Match<?, ?> match, Option<Seat> seat) {
        console.heading(match.game().title());
        Seq<String> lines =
                seat.map(match::eventsSeenBy).getOrElse(match::events).map(Event::text);
        Sitting.butTheResult(lines, match).forEach(console::say);
        console.heading(match.isOver() ? match.result() : "The record stops here, before the end of the game.");
    }

    private void draw(Replay replay) {
        if (svg != null) {
            int shown = step == null ? replay.lastStep() : step;
            write(svg, replay.svg(shown), "step " + shown + " of " + replay.lastStep());
        }
        if (html != null) {
            String page = replay.html(drawn -> console.progress("Drawing step " + drawn + " of " + replay.lastStep()));
            console.progress("");
            write(html, page, "steps 0 to " + replay.lastStep());
        }
    }

    private void check(Seq<Path> outputs) {
        if (outputs.size() > 1 && Saves.isSame(outputs.head(), outputs.last())) {
            throw new IllegalArgumentException("--html and --svg name the same file. Give each its own.");
        }
        for (Path output : outputs) {
            if (Saves.isSame(output, file)) {
                throw new IllegalArgumentException(output + " is the record itself. Choose another name.");
            }
            var unused = Saves.fresh(output, force);
        }
    }

    private void write(Path output, String text, String what) {
        Saves.write(output, text, force);
        console.say("Wrote " + output + ": " + what + ".");
    }
}
