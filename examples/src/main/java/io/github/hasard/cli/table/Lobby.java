package io.github.hasard.cli.table;

import io.github.hasard.cli.bots.KnownBots;
import io.github.hasard.cli.play.TableOptions.Undo;
import io.github.hasard.cli.serve.Refused;
import io.github.hasard.cli.setup.GameOptions;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.game.Extension;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Setting;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Base64;

/** What the host can do: see what there is to play, start a game, and list the open ones. */
final class Lobby {
    private final Tables tables;
    private final KnownBots known;
    private final Map<String, String> usualTakers;
    private final Option<Seed> seed;
    private final Games games = Games.installed();

    /** A file that a browser sent. */
    record Upload(String name, String base64) {
        static Upload read(Node node) {
            return new Upload(node.get("name").text(), node.get("base64").text());
        }

        Json json() {
            return Json.read(Base64.getDecoder().decode(base64), name);
        }
    }

    /**
     * A game to start: a saved one, or a new one with its options.
     *
     * @param files the options that are files
     * @param takers by seat or side
     */
    record Order(
            Option<Upload> saved,
            String game,
            Json options,
            Map<String, Upload> files,
            Option<Upload> data,
            Seq<String> rules,
            Map<String, String> takers,
            Option<Undo> undo) {
        static Order read(Node node) {
            Option<Upload> saved = node.find("saved").map(Upload::read);
            return new Order(
                    saved,
                    saved.isDefined() ? "" : node.get("game").text(),
                    Json.of(node.or(
                            "options", LinkedHashMap.<String, Json>empty(), all -> all.map((key, one) -> one.json()))),
                    node.or("files", LinkedHashMap.empty(), all -> all.map((key, file) -> Upload.read(file))),
                    node.find("data").map(Upload::read),
                    node.or("rules", Array.empty(), all -> all.list(Node::text)),
                    node.or("takers", LinkedHashMap.empty(), all -> all.map((seat, taker) -> taker.text())),
                    node.find("undo").map(undo -> undo.constant(Undo.class)));
        }
    }

    /** @param usualTakers those named on the command line */
    Lobby(Tables tables, KnownBots known, Map<String, String> usualTakers, Option<Seed> seed) {
        this.tables = tables;
        this.known = known;
        this.usualTakers = usualTakers;
        this.seed = seed;
    }

    Json catalogue() {
        return Json.object().with("games", games.ids().map(games::get).map(this::offer));
    }

    Json open() {
        return Json.object().with("games", tables.all().map(Lobby::listing));
    }

    /** Checks an order, and gives the game's seats, the bots that can take them, and what anyone may see of its board. */
    Json preview(Order order) {
        Match<?, ?> match = match(order);
        Game<?, ?> game = match.game();
        Map<String, String> usual = usualTakers.filterKeys(name ->
                game.seats().exists(seat -> Names.same(name, seat.name()) || Names.same(name, seat.side())));
        Option<Seat> viewer = game.hasSpectator()
                ? Option.some(Seat.SPECTATOR)
                : Option.when(order.saved().isEmpty(), game.seats().head());
        return Json.object()
                .with("title", game.title())
                .with(
                        "seats",
                        Frames.seats(game, Party.of(game, usual, Option.none()).takers()))
                .with("bots", known.names().appendAll(usual.values()).distinct().filter(bot -> plays(game, bot)))
                .with("picture", viewer.<View>map(match::view).map(Frames::picture));
    }

    Json start(Order order) {
        Match<?, ?> match = match(order);
        return listing(tables.add(match, Party.of(match.game(), order.takers(), order.undo())));
    }

    /** The command line's game: the unfinished one that has the same set-up and seats, or else a new one. */
    Tables.Entry carryOnOrStart(Game<?, ?> game, Option<Undo> undo) {
        Party party = Party.of(game, usualTakers, undo);
        try {
            Tables.Entry entry = tables.all()
                    .find(open -> isUnfinished(open, party, game))
                    .getOrElse(() -> tables.add(Match.start(game, seed.getOrElse(Seed::unguessable)), party));
            var unused = entry.table();
            return entry;
        } catch (Refused refused) {
            throw new IllegalArgumentException(refused.getMessage(), refused);
        }
    }

    private static boolean isUnfinished(Tables.Entry entry, Party like, Game<?, ?> game) {
        Party party = entry.party();
        return party.result().isEmpty()
                && party.title().equals(like.title())
                && party.takers().equals(like.takers())
                && party.undo() == like.undo()
                && entry.folder().record().setup().equals(game.setup());
    }

    private Match<?, ?> match(Order order) {
        Seed dice = seed.getOrElse(Seed::unguessable);
        if (order.saved().isDefined()) {
            GameRecord record = GameRecord.fromJson(order.saved().get().json());
            return games.open(record).withSeededDice(record.seed().getOrElse(dice));
        }
        Json options = order.files().foldLeft(order.options(), (all, file) -> all.with(file._1, file._2.json()));
        Game<?, ?> game = GameOptions.extended(order.game(), order.rules());
        return Match.start(GameOptions.setUp(game, options, order.data().map(Upload::json)), dice);
    }

    private boolean plays(Game<?, ?> game, String bot) {
        try {
            var unused = known.players(game, bot);
            return true;
        } catch (IllegalArgumentException notThisGame) {
            return false;
        }
    }

    private Json offer(Game<?, ?> game) {
        return Json.object()
                .with("id", game.id())
                .with("title", game.title())
                .with("settings", game.settings().map(Lobby::setting))
                .with("rules", games.extensions().filter(game::accepts).map(Extension::id));
    }

    private static Json setting(Setting<?> setting) {
        return Json.object()
                .with("key", setting.key())
                .with("help", setting.help())
                .with("type", setting.type())
                .with("values", setting.values())
                .with("min", setting.min())
                .with("max", setting.max())
                .with("usual", setting.defaultValue().text());
    }

    private static Json listing(Tables.Entry entry) {
        return entry.party()
                .toJson()
                .with("name", entry.name())
                .with("played", entry.folder().lastPlayed().toString());
    }
}
