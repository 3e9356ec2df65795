package io.github.hasard.cli.table;

import io.github.hasard.cli.serve.Refused;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Supplier;

/** Each request that a page can make, and the key that it needs. Nothing is done until the whole request has been read. */
record Requests(Tables tables, Lobby lobby) {
    private static final int MOST_BYTES = 16 << 10;
    private static final int MOST_BYTES_WITH_FILES = 6 << 20;

    /** What answers a body of so many bytes at most. */
    record Handler(int mostBytes, Function<Json, Json> answer) {}

    /** The key is checked first, so that no stranger's body is read. */
    Handler handler(String op, String key) {
        return switch (op) {
            case "catalogue" -> host(key, small(node -> lobby::catalogue));
            case "open" -> host(key, small(node -> lobby::open));
            case "preview" -> host(key, order(lobby::preview));
            case "start" -> host(key, order(lobby::start));
            case "put-away" ->
                host(key, small(node -> {
                    String name = node.get("name").text();
                    return done(() -> tables.putAway(name));
                }));
            default -> {
                Visit<?, ?> visit = tables.visit(key);
                yield small(node -> read(visit, op, node));
            }
        };
    }

    private static Supplier<Json> read(Visit<?, ?> visit, String op, Node node) {
        Option<String> named = node.find("seat").map(Node::text);
        String seat = named.getOrElse("");
        String version = node.or("version", "", Node::text);
        String move = op.equals("play") || op.equals("odds") ? node.get("move").text() : "";
        return switch (op) {
            case "about" -> visit::about;
            case "frame" -> {
                var shown = new Visit.Shown(
                        node.or("era", "", Node::text),
                        version,
                        node.or("beats", 0, beats -> beats.whole(0, Integer.MAX_VALUE)),
                        node.or("skip", false, Node::flag));
                yield () -> visit.frame(named, shown);
            }
            case "story" -> () -> visit.story(named);
            case "play" -> done(() -> visit.play(seat, version, move));
            case "undo" -> done(() -> visit.undo(seat, version));
            case "resign" -> done(() -> visit.resign(seat));
            case "hint" -> () -> visit.hint(seat, version);
            case "odds" -> () -> visit.odds(seat, version, move);
            case "record" -> visit::download;
            default -> throw new Refused("not-found", "There is no request called " + Names.quote(op) + ".");
        };
    }

    private Handler host(String key, Handler handler) {
        if (!Party.fits(tables.hostKey(), key)) {
            throw new Refused("forbidden", "To start a game, open the whole address that the command printed.");
        }
        return handler;
    }

    private static Handler small(Function<Node, Supplier<Json>> reader) {
        return new Handler(MOST_BYTES, body -> body.decode(reader).get());
    }

    private static Handler order(Function<Lobby.Order, Json> answer) {
        return new Handler(MOST_BYTES_WITH_FILES, body -> answer.apply(body.decode(Lobby.Order::read)));
    }

    private static Supplier<Json> done(Runnable change) {
        return () -> {
            change.run();
            return Json.object();
        };
    }
}
