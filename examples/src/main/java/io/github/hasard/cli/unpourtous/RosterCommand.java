package io.github.hasard.cli.unpourtous;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.io.Saves;
import io.github.hasard.data.Json;
import io.github.hasard.game.GameRecord;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Roster;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "roster",
        description = "Un pour tous!: checks a warband, and prints its sheet, cost and renown.",
        footer = "%nExample: hasard roster examples/samples/roster.json")
final class RosterCommand implements Runnable {
    private final Console console;

    @Parameters(
            paramLabel = "FILE",
            description =
                    "A roster, or a saved aftermath or campaign; or musketeers, guards, adventurers, noblemen, plotters or soldiers.")
    String file = "";

    @CommandLine.Option(names = "--json", description = "Prints the roster as a file to edit, instead of a sheet.")
    boolean json;

    @CommandLine.Option(
            names = "--as",
            paramLabel = "first|second",
            description = "Whose roster to take from a saved campaign.")
    String seat = "first";

    @CommandLine.Option(
            names = "--html",
            paramLabel = "OUT",
            description = "Writes the sheet as a page to print, with what its skills and kit do.")
    @Nullable
    Path html;

    @CommandLine.Option(names = "--force", description = "Overwrites OUT if it exists.")
    boolean force;

    @Mixin
    Rosters rosters = new Rosters();

    RosterCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (html != null && json) {
            throw new IllegalArgumentException("--html writes a sheet, and --json prints a file to edit. Choose one.");
        } else if (html != null
                && ((Rosters.isFile(file) && Saves.isSame(html, Path.of(file)))
                        || (rosters.data != null && Saves.isSame(html, rosters.data)))) {
            throw new IllegalArgumentException(html + " is a file that the sheet is made from. Choose another name.");
        }
        if (Rosters.isFile(file) && Json.read(Path.of(file)).get("game").isDefined()) {
            printFrom(GameRecord.read(Path.of(file)));
        } else {
            Rulebook rules = rosters.rules();
            print(rules, Rosters.find(rules, file));
        }
    }

    /** A warband as a saved game leaves it, under the rules that it was played by. */
    private void printFrom(GameRecord record) {
        Campaign campaign = UnPourTous.campaign();
        var aftermath = UnPourTous.aftermath();
        if (record.setup().game().equals(campaign.id())) {
            var match = record.replay(campaign);
            Side side = Side.of(campaign.seat(seat));
            warnIf(match.view(side.seat()).aftermath().exists(steps -> steps.side() == side || side == Side.SECOND));
            print(Rulebook.of(record.setup().data()), match.state().roster(side));
        } else if (record.setup().game().equals(aftermath.id())) {
            var match = record.replay(aftermath);
            warnIf(!match.isOver());
            print(Rulebook.of(record.setup().data()), match.state().roster());
        } else {
            throw new IllegalArgumentException(
                    "Only a saved " + aftermath.id() + " or " + campaign.id() + " changes a roster.");
        }
    }

    private void warnIf(boolean unfinished) {
        if (unfinished) {
            console.warn("This warband has not finished its steps after the game, so its roster may yet change. "
                    + "Finish them with: hasard play --resume " + file);
        }
    }

    private void print(Rulebook rules, Roster roster) {
        if (html == null) {
            console.say((json ? rules.write(roster).pretty() : rules.sheet(roster)).stripTrailing());
        } else {
            Saves.write(Saves.fresh(html, force), new PrintedSheet(rules, roster).html(), force);
            console.say("Wrote " + html + ": open it in a browser to print it.");
        }
    }
}
