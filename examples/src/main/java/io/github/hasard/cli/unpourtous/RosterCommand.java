package io.github.hasard.cli.unpourtous;

import io.github.hasard.cli.Console;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Roster;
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
            description = "A roster; or musketeers, guards, adventurers, noblemen, plotters or soldiers.")
    String file = "";

    @CommandLine.Option(names = "--json", description = "Prints the roster as a file to edit, instead of a sheet.")
    boolean json;

    @Mixin
    Rosters rosters = new Rosters();

    RosterCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Rulebook rules = rosters.rules();
        Roster roster = Rosters.find(rules, file);
        console.say((json ? rules.write(roster).pretty() : rules.sheet(roster)).stripTrailing());
    }
}
