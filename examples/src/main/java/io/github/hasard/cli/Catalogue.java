package io.github.hasard.cli;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.edward.EdwardShelf;
import io.github.hasard.cli.joan.JoanOfArcShelf;
import io.github.hasard.cli.unpourtous.UnPourTousShelf;
import io.github.hasard.data.Names;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Every game and bot that the command knows, by name. */
public final class Catalogue {
    static final Seq<Shelf> SHELVES = List.of(new EdwardShelf(), new JoanOfArcShelf(), new UnPourTousShelf());

    private Catalogue() {}

    public static Seq<Game<?, ?>> games() {
        return SHELVES.flatMap(Shelf::games);
    }

    /** The game with an id, or an {@link IllegalArgumentException}. */
    public static Game<?, ?> game(String id) {
        return shelfOf(id)
                .flatMap(shelf -> Names.<Game<?, ?>>find(id, shelf.games(), Game::id))
                .getOrElseThrow(() -> new IllegalArgumentException(Names.unknown("game", id, games().map(Game::id))));
    }

    /** The game that a record is of, or an {@link IllegalArgumentException}. */
    static Game<?, ?> gameOf(GameRecord record) {
        try {
            return game(record.setup().game());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("The record's game is unknown to this version. " + e.getMessage(), e);
        }
    }

    static Option<Shelf> shelfOf(String id) {
        return SHELVES.find(shelf -> shelf.games().exists(game -> Names.same(id, game.id())));
    }

    /** The bot of a name, or an {@link IllegalArgumentException}. */
    public static <S, V extends View> Bot<? super V> bot(Game<S, V> game, String name) {
        if (Names.same(name, "random")) {
            return Bots.random();
        } else if (Names.same(name, "heuristic")) {
            return Bots.heuristic(game);
        } else if (Names.same(name, "search")) {
            return Bots.search(game);
        } else if (name.matches("(?i)search:[0-9]{1,7}")) {
            return Bots.search(game, Integer.parseInt(name.substring("search:".length())));
        }
        throw new IllegalArgumentException(
                Names.unknown("bot", name, List.of("random", "heuristic", "search", "search:ITERATIONS")));
    }
}
