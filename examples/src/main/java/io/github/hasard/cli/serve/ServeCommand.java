package io.github.hasard.cli.serve;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.cli.setup.GameOptions;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Refusal;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "serve",
        description =
                "Plays for a program in any language: one JSON request a line in, one reply a line out. The ops are new, play, view, log, save and load.",
        footer = "%nExample: echo '{\"op\":\"new\",\"game\":\"edward-i\",\"seed\":7}' | hasard serve")
public final class ServeCommand implements Runnable {
    private enum Op {
        NEW,
        PLAY,
        VIEW,
        LOG,
        SAVE,
        LOAD
    }

    private final Console console;

    @CommandLine.Option(names = "--data", paramLabel = "FILE", description = "Figures to override in each new game.")
    @Nullable
    Path data;

    private Seq<Served.Part> wanted = Array.empty();
    private Option<Json> overrides = Option.none();
    private Option<Served<?, ?>> current = Option.none();

    public ServeCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        overrides = Option.of(data).map(Json::read);
        while (true) {
            try {
                Option<String> line = console.ask("");
                if (line.isEmpty()) {
                    return;
                } else if (!line.get().isEmpty()) {
                    console.say(Json.parse(line.get(), "request")
                            .decode(this::request)
                            .get());
                }
            } catch (IllegalArgumentException e) {
                console.say(error(new Refusal("bad-request", String.valueOf(e.getMessage()))));
            }
        }
    }

    /** Reads a request into what it will do, so that nothing changes unless all of it is sound. */
    private Supplier<Json> request(Node node) {
        Op op = node.get("op").constant(Op.class);
        wanted = node.or(
                "want", Array.of(Served.Part.values()), parts -> parts.list(part -> part.constant(Served.Part.class)));
        if (!node.isClean()) {
            node.abandon();
            return Json::object;
        }
        return switch (op) {
            case NEW -> start(node);
            case LOAD -> load(node);
            case PLAY -> {
                String move = node.get("move").text();
                yield () -> inGame(served -> served.play(move).fold(ServeCommand::error, this::adopt));
            }
            case VIEW -> {
                String seat = node.get("seat").text();
                yield () -> inGame(served -> served.view(seat));
            }
            case LOG -> {
                String seat = node.get("seat").text();
                yield () -> inGame(served -> served.log(seat));
            }
            case SAVE -> () -> inGame(Served::save);
        };
    }

    private Supplier<Json> start(Node node) {
        String id = node.get("game").text();
        Json given = node.or("options", Json.object(), Node::json);
        node.require(given.isObject(), "The options must be an object in { }.");
        Seq<String> rules = node.or("rules", List.empty(), list -> list.list(Node::text));
        Option<Integer> players = node.find("players").map(count -> count.whole(1, 100));
        Option<Json> ownData = node.find("data").map(Node::json).orElse(overrides);
        Served.Terms terms = Served.Terms.read(node);
        return () -> {
            Json options = players.map(count -> given.with("players", count)).getOrElse(given);
            return adopt(Served.of(
                    Match.startWithRealDice(GameOptions.setUp(GameOptions.extended(id, rules), options, ownData)),
                    terms));
        };
    }

    private Supplier<Json> load(Node node) {
        Json json = node.get("record").json();
        Served.Terms terms = Served.Terms.read(node);
        return () -> {
            try {
                GameRecord record = GameRecord.fromJson(json);
                return adopt(Served.of(Catalogue.installed().open(record), terms));
            } catch (DataException e) {
                return error(new Refusal("bad-record", String.valueOf(e.getMessage())));
            }
        };
    }

    private Json inGame(Function<Served<?, ?>, Json> action) {
        return current.map(action)
                .getOrElse(() -> error(new Refusal("no-game", "There is no game yet: send new or load first.")));
    }

    private Json adopt(Served<?, ?> served) {
        Json status = served.status(wanted);
        current = Option.some(served);
        return status;
    }

    private static Json error(Refusal refusal) {
        return Json.object().with("ok", false).with("error", refusal);
    }
}
