package io.github.hasard.cli.serve;

import io.github.hasard.cli.bots.BotOptions;
import io.github.hasard.cli.bots.KnownBots;
import io.github.hasard.cli.io.Console;
import io.github.hasard.data.Json;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "serve",
        description = "Hosts matches for a program in any language: one JSON request a line in, one reply a line out.",
        footer = "%nExample: echo '{\"op\":\"new\",\"game\":\"edward-i\",\"seed\":7}' | hasard serve")
public final class ServeCommand implements Runnable {
    private final Console console;

    @CommandLine.Option(names = "--data", paramLabel = "FILE", description = "Figures to override in each new game.")
    @Nullable
    Path data;

    @CommandLine.Option(
            names = "--max-matches",
            paramLabel = "N",
            description = "How many matches it holds at once (default 200).")
    int most = 200;

    @CommandLine.Option(
            names = "--bot",
            paramLabel = "NAME=BOT",
            description = "Lets requests name a bot of your own: java:FILE.java, class:NAME or cmd:COMMAND.")
    List<String> bots = new ArrayList<>();

    @CommandLine.Mixin
    BotOptions botOptions = new BotOptions();

    public ServeCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (most < 1) {
            throw new IllegalArgumentException("--max-matches must be at least 1, not " + most + ".");
        }
        KnownBots known = botOptions.known(console);
        var unused = bots.stream().map(known::admit).toList();
        try (var matches = new Matches(most)) {
            serve(new Requests(matches, known, Option.of(data).map(Json::read)));
        }
    }

    private void serve(Requests requests) {
        while (true) {
            try {
                Option<String> line = console.ask("");
                if (line.isEmpty()) {
                    return;
                } else if (!line.get().isEmpty()) {
                    console.say(requests.answer(line.get()));
                }
            } catch (IllegalArgumentException tooLong) {
                console.say(Requests.badRequest(tooLong));
            }
        }
    }
}
