package io.github.hasard.cli.python;

import io.github.hasard.cli.serve.Requests;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.cli.setup.GameOptions;
import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.features.Features;
import io.github.hasard.game.Game;
import io.github.hasard.game.Games;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seed;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Answers what Python asks beyond the requests of {@code serve}: of games, dice and batches. */
final class Calls {
    private enum Op {
        GAMES,
        GAME,
        DICE,
        DISTRIBUTION,
        ROLL,
        BATCH,
        STEP,
        PLAY,
        LOOK,
        TEXTS,
        SVG,
        BOARD,
        RECORD,
        CLOSE
    }

    private static final int MOST_GAMES = 1_000_000;
    private static final int MOST_ACTIONS = 100_000;
    private static final int MOST_ROLLS = 1_000_000;

    private final Requests requests;
    private final java.util.Map<String, Batch<?, ?>> batches = new HashMap<>();

    Calls(Requests requests) {
        this.requests = requests;
    }

    Json answer(String line) {
        try {
            return Json.object()
                    .with("ok", true)
                    .with(
                            "value",
                            Json.parse(line, "request").decode(this::read).get());
        } catch (Illegal e) {
            return error(e.code(), String.valueOf(e.getMessage()));
        } catch (IllegalArgumentException e) {
            return error("bad-request", String.valueOf(e.getMessage()));
        }
    }

    static Json error(String code, String message) {
        return Json.object().with("ok", false).with("error", new Refusal(code, message));
    }

    private Supplier<?> read(Node node) {
        Op op = node.get("op").constant(Op.class);
        return switch (op) {
            case GAMES -> () -> Games.installed().ids();
            case GAME -> {
                Supplier<Game<?, ?>> game = game(node);
                yield () -> describe(game.get());
            }
            case DICE, DISTRIBUTION, ROLL -> dice(op, node);
            case BATCH -> open(node);
            case CLOSE -> {
                String name = node.get("batch").text();
                yield () -> batches.remove(name) != null;
            }
            default -> ofBatch(op, node);
        };
    }

    private static Supplier<Game<?, ?>> game(Node node) {
        String id = node.get("game").text();
        Json options = node.or("options", Json.object(), Node::json);
        node.require(options.isObject(), "The options must be a mapping.");
        Seq<String> rules = node.or("rules", List.empty(), list -> list.list(Node::text));
        Option<Json> data = node.find("data").map(Node::json);
        return () -> GameOptions.setUp(GameOptions.extended(id, rules), options, data);
    }

    private static Json describe(Game<?, ?> game) {
        return Json.object()
                .with("id", game.id())
                .with("title", game.title())
                .with("seats", game.seats().toLinkedMap(seat -> seat.name(), seat -> seat.side()))
                .with("options", game.options())
                .with("bot", Catalogue.usualBot(game));
    }

    private static Supplier<?> dice(Op op, Node node) {
        String notation = node.get("dice").text();
        if (op == Op.DICE) {
            return () -> {
                Dice dice = Dice.parse(notation);
                return Json.object()
                        .with("notation", dice.toString())
                        .with("words", dice.inWords())
                        .with("warnings", dice.warnings());
            };
        } else if (op == Op.DISTRIBUTION) {
            return () -> {
                Distribution<Integer> odds = Dice.parse(notation).distribution();
                return odds.outcomes().sorted().toLinkedMap(String::valueOf, total -> hex(odds.probability(total)));
            };
        }
        int times = node.get("times").whole(0, MOST_ROLLS);
        Option<Seed> seed = node.find("seed").map(given -> Seed.of(given.wholeLong(Long.MIN_VALUE, Long.MAX_VALUE)));
        return () -> {
            Dice dice = Dice.parse(notation);
            RandomGenerator random = seed.getOrElse(Seed::unguessable).generator();
            return Array.fill(times, () -> dice.cast(random).result());
        };
    }

    /** Python refuses to read a very long number in decimal. */
    private static Seq<String> hex(Fraction chance) {
        return Array.of(chance.numerator().toString(16), chance.denominator().toString(16));
    }

    private Supplier<Json> open(Node node) {
        String name = node.get("batch").text();
        String file = node.get("file").text();
        Supplier<Game<?, ?>> setUp = game(node);
        var terms = new Batch.Terms(
                node.get("num_envs").whole(1, MOST_GAMES),
                node.find("max_moves").map(count -> count.whole(2, MOST_ACTIONS)),
                node.get("bots").map((seat, bot) -> bot.text()),
                node.find("learner").map(Node::text),
                node.get("evaluate").flag());
        return () -> {
            Game<?, ?> game = setUp.get();
            Features features = requests.featuresOf(game);
            Batch<?, ?> batch = new Batch<>(game, features, terms, size -> Memory.share(Path.of(file), size));
            batches.put(name, batch);
            return Json.object().with("layout", features).with("arrays", batch.plan());
        };
    }

    private Supplier<?> ofBatch(Op op, Node node) {
        Batch<?, ?> batch = Option.<Batch<?, ?>>of(batches.get(node.get("batch").text()))
                .getOrElseThrow(() -> new IllegalArgumentException("The environment is closed."));
        int index = node.or("index", 0, given -> given.whole(0, batch.size() - 1));
        String text = node.or("text", "", Node::text);
        return switch (op) {
            case STEP -> done(batch::step);
            case PLAY -> done(() -> batch.play(index, text));
            case LOOK -> done(() -> batch.look(index, text));
            case TEXTS -> () -> batch.texts(index);
            case SVG -> () -> batch.view(index).scene().svg();
            case BOARD -> () -> batch.view(index).board();
            default -> () -> batch.match(index).recordWithDice().toJson();
        };
    }

    private static Supplier<Boolean> done(Runnable work) {
        return () -> {
            work.run();
            return true;
        };
    }
}
