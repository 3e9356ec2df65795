package io.github.hasard.cli.serve;

import io.github.hasard.cli.bots.BotOptions;
import io.github.hasard.cli.bots.KnownBots;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.GameOptions;
import io.github.hasard.cli.setup.Layouts;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.features.Features;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Refusal;
import io.github.hasard.host.Protocol;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Answers requests. Each is read whole before it is carried out, so that nothing changes unless all of it is sound. */
public final class Requests {
    private enum Op {
        NEW,
        LOAD,
        FORK,
        CLOSE,
        PLAY,
        RESIGN,
        FORFEIT,
        DRAW,
        UNDO,
        STATUS,
        VIEW,
        SCENE,
        PICTURE,
        FEATURES,
        LAYOUT,
        LOG,
        ODDS,
        HINT,
        SAVE
    }

    private final Matches matches;
    private final KnownBots known;
    private final Option<Json> overrides;
    private final Layouts layouts = new Layouts();

    Requests(Matches matches, KnownBots known, Option<Json> overrides) {
        this.known = known;
        this.matches = matches;
        this.overrides = overrides;
    }

    /** For a caller that owns the process: it may hold any number of matches, and seat only the built-in bots. */
    public static Requests unlimited(Console console) {
        return new Requests(new Matches(Integer.MAX_VALUE), new BotOptions().known(console), Option.none());
    }

    /** The features of a game, which are surveyed once for each set-up. */
    public Features featuresOf(Game<?, ?> game) {
        return layouts.of(game);
    }

    /** The reply to one request, which is an error if it cannot be carried out. */
    public Json answer(String line) {
        try {
            return Json.parse(line, "request").decode(this::read).get();
        } catch (Refused refused) {
            return error(refused.refusal());
        } catch (IllegalArgumentException e) {
            return badRequest(e);
        }
    }

    static Json badRequest(IllegalArgumentException e) {
        return error(new Refusal("bad-request", String.valueOf(e.getMessage())));
    }

    private Supplier<Json> read(Node node) {
        Op op = node.get("op").constant(Op.class);
        if (!node.isClean()) {
            node.abandon();
            return Json::object;
        }
        String name = node.or("match", "", Node::line);
        Seq<Protocol.Part> wanted = node.or(
                "want",
                Array.of(Protocol.Part.values()),
                parts -> parts.list(part -> part.constant(Protocol.Part.class)));
        return switch (op) {
            case NEW -> keep(name, wanted, start(node));
            case LOAD -> keep(name, wanted, load(node));
            case FORK -> {
                String seat = node.get("seat").text();
                Terms terms = Terms.read(node);
                yield keep(
                        node.get("as").line(), wanted, () -> matches.get(name).fork(seat, terms));
            }
            case CLOSE ->
                () -> {
                    matches.close(name);
                    return ok();
                };
            case PLAY, RESIGN, FORFEIT, DRAW, UNDO -> {
                UnaryOperator<Served<?, ?>> change = change(op, node);
                yield () -> adopt(name, wanted, change.apply(matches.get(name)));
            }
            case STATUS -> () -> matches.get(name).status(wanted);
            case VIEW, SCENE, PICTURE, FEATURES, LAYOUT, LOG, ODDS, HINT, SAVE -> {
                Function<Served<?, ?>, Json> look = look(op, node);
                yield () -> look.apply(matches.get(name));
            }
        };
    }

    private static UnaryOperator<Served<?, ?>> change(Op op, Node node) {
        if (op == Op.DRAW) {
            return Served::draw;
        } else if (op == Op.PLAY) {
            Option<String> seat = node.find("seat").map(Node::text);
            String move = node.get("move").text();
            return served -> served.play(seat, move);
        }
        String seat = node.get("seat").text();
        if (op == Op.FORFEIT) {
            String reason = node.or("reason", "", Node::line);
            return served -> served.forfeit(seat, reason);
        }
        return served -> op == Op.RESIGN ? served.resign(seat) : served.undo(seat);
    }

    private Function<Served<?, ?>, Json> look(Op op, Node node) {
        if (op == Op.SAVE) {
            return save(node);
        } else if (op == Op.LAYOUT) {
            return served -> ok().with("layout", featuresOf(served.match().game()));
        } else if (op == Op.ODDS) {
            String move = node.get("move").text();
            return served -> served.odds(move);
        } else if (op == Op.HINT) {
            Option<String> bot = node.find("bot").map(Node::text);
            return served -> ok().with("move", served.hint(bot));
        }
        String seat = node.get("seat").text();
        return switch (op) {
            case VIEW -> served -> ok().with("view", served.view(seat));
            case SCENE -> served -> ok().with("scene", served.view(seat).scene());
            case PICTURE ->
                served -> ok().with("svg", served.view(seat).scene().svg())
                        .with("board", served.view(seat).board());
            case FEATURES ->
                served -> {
                    Game<?, ?> game = served.match().game();
                    return ok().with("features", featuresOf(game).observe(served.match(), game.viewer(seat)));
                };
            default -> served -> ok().with("events", served.log(seat));
        };
    }

    private static Function<Served<?, ?>, Json> save(Node node) {
        Option<Integer> since = node.find("since").map(count -> count.whole(0, Integer.MAX_VALUE));
        boolean compact = node.or("compact", false, Node::flag);
        boolean withDice = node.or("withDice", false, Node::flag);
        return served -> {
            try {
                if (since.isDefined()) {
                    return ok().with("entries", served.match().entriesSince(since.get()));
                }
                GameRecord record = withDice
                        ? served.match().recordWithDice()
                        : served.match().record();
                return ok().with("record", compact ? record.toCompactJson() : record.toJson());
            } catch (IllegalStateException fork) {
                throw new Refused("no-record", String.valueOf(fork.getMessage()));
            }
        };
    }

    private Supplier<Served<?, ?>> start(Node node) {
        String id = node.get("game").text();
        Json given = node.or("options", Json.object(), Node::json);
        node.require(given.isObject(), "The options must be an object in { }.");
        Seq<String> rules = node.or("rules", List.empty(), list -> list.list(Node::text));
        Option<Integer> players = node.find("players").map(count -> count.whole(1, 100));
        Option<Json> data = node.find("data").map(Node::json).orElse(overrides);
        Terms terms = Terms.read(node);
        return () -> {
            Json options = players.map(count -> given.with("players", count)).getOrElse(given);
            return Served.of(
                    Match.startWithRealDice(GameOptions.setUp(GameOptions.extended(id, rules), options, data)),
                    known,
                    terms);
        };
    }

    private Supplier<Served<?, ?>> load(Node node) {
        Json json = node.get("record").json();
        Seq<String> more = node.or("entries", List.empty(), list -> list.list(Node::text));
        Terms terms = Terms.read(node);
        return () -> {
            try {
                GameRecord record = GameRecord.fromJson(json).plus(more);
                return Served.of(Games.installed().open(record.withoutSeed()), known, terms.orSeed(record.seed()));
            } catch (DataException e) {
                throw new Refused("bad-record", String.valueOf(e.getMessage()));
            }
        };
    }

    private Supplier<Json> keep(String name, Seq<Protocol.Part> wanted, Supplier<Served<?, ?>> fresh) {
        return () -> {
            matches.requireRoomFor(name);
            return adopt(name, wanted, fresh.get());
        };
    }

    private Json adopt(String name, Seq<Protocol.Part> wanted, Served<?, ?> served) {
        Json status = served.status(wanted);
        matches.put(name, served);
        return status;
    }

    private static Json ok() {
        return Json.object().with("ok", true);
    }

    private static Json error(Refusal refusal) {
        return Json.object().with("ok", false).with("error", refusal);
    }
}
