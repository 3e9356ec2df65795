package io.github.hasard.game;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Names;
import io.vavr.Lazy;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ServiceLoader;

/**
 * The games and extensions on the class path and the module path, by id. Each game is made when it is first wanted, and
 * kept. It can be shared between threads.
 */
public final class Games {
    private static final Lazy<Games> BESIDE_CORE = Lazy.of(Games::find);

    private final Seq<Tuple2<String, Lazy<Game<?, ?>>>> games;
    private final Seq<Extension> extensions;

    private Games(Seq<GameProvider> providers, Seq<Extension> extensions) {
        this.games = providers
                .sortBy(provider -> Array.ofAll(provider.ids()).headOption().getOrElse(""))
                .flatMap(provider -> Array.ofAll(provider.ids())
                        .map(id -> Tuple.of(id, Lazy.<Game<?, ?>>of(() -> provider.game(id)))));
        this.extensions = extensions.sortBy(Extension::id);
    }

    /** Those that this thread's context class loader can see. */
    @SuppressWarnings("ReferenceEquality") // A class loader is equal only to itself.
    public static Games installed() {
        return Thread.currentThread().getContextClassLoader() == Games.class.getClassLoader()
                ? BESIDE_CORE.get()
                : find();
    }

    private static Games find() {
        return new Games(
                Array.ofAll(ServiceLoader.load(GameProvider.class)), Array.ofAll(ServiceLoader.load(Extension.class)));
    }

    /** Every game's id: the providers in alphabetical order, and each one's games in its own. */
    public Seq<String> ids() {
        return games.map(Tuple2::_1);
    }

    /** Every extension that is listed as a service. */
    public Seq<Extension> extensions() {
        return extensions;
    }

    /**
     * The game with an id, as it starts with no options.
     *
     * @throws IllegalArgumentException if there is none, or two jars have one
     */
    public Game<?, ?> get(String id) {
        var found = games.filter(game -> Names.same(game._1, id));
        if (found.size() != 1) {
            throw new IllegalArgumentException(
                    found.isEmpty()
                            ? Names.unknown("game", id, ids())
                            : "Two jars have a game called " + Names.quote(id) + ".");
        }
        return found.head()._2.get();
    }

    /**
     * Replays a record on whichever game it is of, with the extensions that it names.
     *
     * @throws IllegalArgumentException if its game is unknown; a {@link DataException} if an extension is missing, or
     *     as from {@link GameRecord#replay}
     */
    public Match<?, ?> open(GameRecord record) {
        String id = record.setup().game();
        if (!ids().exists(known -> Names.same(known, id))) {
            throw new IllegalArgumentException(
                    "The record's game is unknown here. " + Names.unknown("game", id, ids()));
        }
        Game<?, ?> game = get(id);
        for (Extension extension : record.setup().extensions().from(extensions)) {
            game = game.extendedBy(extension);
        }
        return record.replay(game);
    }
}
