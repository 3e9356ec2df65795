package io.github.hasard.cli;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.game.Game;
import io.github.hasard.game.Games;
import picocli.CommandLine.Command;

@Command(
        name = "games",
        description = "Lists the games, their seats and their options.",
        footer = "%nExample: hasard games")
final class GamesCommand implements Runnable {
    private final Console console;

    GamesCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        for (Game<?, ?> game : Catalogue.games()) {
            console.heading(game.id() + "  " + game.title());
            console.say("  seats: " + game.seats().mkString(", "));
            if (game.options().containsKey("players")) {
                console.say("  seats with --players 4: "
                        + game.withOption("players", 4).seats().mkString(", "));
            }
            game.options().forEach((key, values) -> console.say("  --option " + key + ": " + values));
            Games.installed()
                    .extensions()
                    .filter(game::accepts)
                    .forEach(rule -> console.say("  --rule " + rule.id() + ": " + rule.describe()));
        }
    }
}
