package io.github.hasard.cli;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.cli.setup.Shelf;
import io.github.hasard.game.Game;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "demo",
        description = "Bots play one narrated game from each module.",
        footer = "%nExample: hasard demo --seed 12")
final class DemoCommand implements Runnable {
    private final Console console;
    private final Seq<Shelf> shelves;

    @CommandLine.Option(names = "--seed", paramLabel = "N", description = "Picks other games (default 7).")
    long seed = 7;

    DemoCommand(Console console, Seq<Shelf> shelves) {
        this.shelves = shelves;
        this.console = console;
    }

    @Override
    public void run() {
        Seq<Game<?, ?>> chosen = shelves.map(Shelf::demo);
        chosen.forEach(game -> narrate(game));
        Games.installed()
                .ids()
                .distinctBy(DemoCommand::module)
                .reject(id -> chosen.exists(game -> module(game.id()).equals(module(id))))
                .forEach(id -> narrate(Catalogue.game(id)));
    }

    private <S, V extends View> void narrate(Game<S, V> game) {
        Match<S, V> match = Match.start(game, Seed.of(seed)).playOut(Catalogue.builtIn(game, Catalogue.usualBot(game)));
        console.heading("== " + game.title() + " ==");
        match.events().forEach(event -> console.say(event.text()));
        console.say("\n" + match.view(game.seats().head()).board() + "\n");
        console.heading(match.result());
        console.say("");
    }

    private static String module(String id) {
        return id.split("/", -1)[0];
    }
}
