package io.github.hasard.cli;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "demo",
        description = "Bots play one narrated game from each module.",
        footer = "%nExample: hasard demo --seed 12")
final class DemoCommand implements Runnable {
    private final Console console;

    @CommandLine.Option(names = "--seed", paramLabel = "N", description = "Picks other games (default 7).")
    long seed = 7;

    DemoCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Catalogue.SHELVES.forEach(shelf -> narrate(shelf.demo()));
    }

    private <S, V extends View> void narrate(Game<S, V> game) {
        Match<S, V> match = Match.start(game, Seed.of(seed)).playOut(Bots.heuristic(game));
        console.heading("== " + game.title() + " ==");
        match.events().forEach(event -> console.say(event.text()));
        console.say("\n" + match.view(game.seats().head()).board() + "\n");
        console.heading(match.result());
        console.say("");
    }
}
