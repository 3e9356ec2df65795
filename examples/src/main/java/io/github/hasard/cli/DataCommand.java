package io.github.hasard.cli;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.GameOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "data",
        description =
                "Prints a game's figures with their sources, as a file that --data accepts. Keep only what you change.",
        footer = "%nExample: hasard data edward-i > my-figures.json")
final class DataCommand implements Runnable {
    private final Console console;

    @Parameters(paramLabel = "GAME", description = "One that 'games' lists.")
    String id = "";

    @Mixin
    GameOptions options = new GameOptions();

    DataCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        console.say(options.game(id).data().json().pretty());
    }
}
