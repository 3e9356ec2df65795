package io.github.hasard.cli.table;

import io.github.hasard.cli.bots.BotOptions;
import io.github.hasard.cli.bots.KnownBots;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.play.TableOptions;
import io.github.hasard.cli.setup.GameOptions;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "table",
        description = "Serves games to a browser, to be played by clicking. Open the address that it prints.",
        footer = "%nExample: hasard table joan-of-arc/meung --seat english=search")
public final class TableCommand implements Runnable {
    private final Console console;

    @CommandLine.Parameters(
            paramLabel = "GAME",
            arity = "0..1",
            description =
                    "Starts this game, or carries it on if it is unfinished. Without it, you choose in the browser.")
    @Nullable
    String id;

    @CommandLine.Mixin
    GameOptions options = new GameOptions();

    @CommandLine.Option(
            names = "--seat",
            paramLabel = "SEAT=human|guest|BOT",
            description = "Who takes a seat or a side: a person at this screen, a person who is sent a link, or "
                    + BotOptions.BOTS + ".")
    java.util.Map<String, String> seats = new java.util.LinkedHashMap<>();

    @CommandLine.Option(
            names = "--bot",
            paramLabel = "NAME=BOT",
            description = "Offers a bot of your own: java:FILE.java, class:NAME or cmd:COMMAND.")
    List<String> bots = new ArrayList<>();

    @CommandLine.Mixin
    BotOptions botOptions = new BotOptions();

    @CommandLine.Option(
            names = "--undo",
            paramLabel = "free|fair",
            description = "For GAME. Default: free for one person, and fair for more.")
    TableOptions.@Nullable Undo undo;

    @CommandLine.Option(names = "--seed", paramLabel = "N", description = "Gives every new game the same dice.")
    @Nullable
    Long seed;

    @CommandLine.Option(
            names = "--saves",
            paramLabel = "FOLDER",
            description = "Where games are kept (default .hasard/table in your home folder).")
    Path saves = Path.of(System.getProperty("user.home"), ".hasard", "table");

    @CommandLine.Option(names = "--port", paramLabel = "N", description = "Default 1429; 0 picks a free one.")
    int port = 1429;

    @CommandLine.Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address of this machine to listen on. The default, 127.0.0.1, lets no other machine in.")
    String host = "127.0.0.1";

    @CommandLine.Option(
            names = "--allow-host",
            paramLabel = "NAME",
            description = "Another name by which browsers may reach it, such as a proxy's.")
    List<String> names = new ArrayList<>();

    @CommandLine.Option(
            names = "--max-games",
            paramLabel = "N",
            description = "How many games are open at once (default 50).")
    int most = 50;

    public TableCommand(Console console) {
        this.console = console;
    }

    /** Serves until the program is stopped or this thread is interrupted. */
    @Override
    public void run() {
        if (most < 1) {
            throw new IllegalArgumentException("--max-games must be at least 1, not " + most + ".");
        } else if (port < 0 || port > 65_535) {
            throw new IllegalArgumentException("--port must be from 0 to 65535, not " + port + ".");
        } else if (id == null && (options.areGiven() || undo != null)) {
            throw new IllegalArgumentException("Name the game that these options are for, or set them in the browser.");
        }
        KnownBots known = botOptions.known(console);
        var unused = Array.ofAll(bots).map(known::admit);
        Map<String, String> takers = LinkedHashMap.ofAll(seats).mapValues(known::admit);
        Option<Game<?, ?>> game = Option.of(id).map(options::game);
        try (var server = new Server(host, port, Array.ofAll(names), console);
                var tables = new Tables(saves, most, known, console)) {
            var lobby = new Lobby(tables, known, takers, Option.of(seed).map(Seed::of));
            Option<Tables.Entry> opened = game.map(named -> lobby.carryOnOrStart(named, Option.of(undo)));
            server.start(new Requests(tables, lobby));
            console.say(server.address() + "#" + tables.hostKey()
                    + opened.map(entry -> "/" + entry.name()).getOrElse(""));
            opened.forEach(entry -> entry.party()
                    .links()
                    .reject(Party.Link::here)
                    .forEach(link -> console.say(link.title() + ": " + server.address() + "play#" + link.key())));
            console.flush();
            console.warn("Open the first address in a browser, and keep it to yourself. Every move is saved in " + saves
                    + ". Ctrl-C stops the table.");
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
