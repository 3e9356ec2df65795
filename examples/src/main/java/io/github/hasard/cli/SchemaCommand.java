package io.github.hasard.cli;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.GameOptions;
import io.github.hasard.host.Protocol;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "schema",
        description = "Prints the JSON Schema of a game's statuses, or the same as TypeScript types.",
        footer = "%nExample: hasard schema joan-of-arc/meung --format ts > meung.ts")
final class SchemaCommand implements Runnable {
    enum Format {
        JSON,
        TS
    }

    private final Console console;

    @Parameters(paramLabel = "GAME", description = "One that 'games' lists.")
    String id = "";

    @Mixin
    GameOptions options = new GameOptions();

    @CommandLine.Option(names = "--format", paramLabel = "json|ts")
    Format format = Format.JSON;

    SchemaCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Protocol<?, ?> protocol = Protocol.of(options.game(id));
        console.say(
                format == Format.JSON
                        ? protocol.jsonSchema().pretty()
                        : protocol.typeScript().stripTrailing());
    }
}
