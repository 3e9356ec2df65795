package io.github.hasard.game;

import io.github.hasard.data.Data;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A saved game: its set-up, then every move and chance outcome as text. It needs no seed, and holds every secret.
 * Records are immutable and equal by value.
 */
public final class GameRecord implements Json.Writable {
    /** The newest. A record that needs nothing newer than format 1 is written in that, for older readers. */
    private static final int FORMAT = 2;
    /** The states of this many, at about a kilobyte each, fit in a 256 MB heap. */
    private static final int MOST_ENTRIES = 100_000;

    private static final String CHANCE = "chance";

    private final Setup setup;
    private final Json moves;

    private GameRecord(Setup setup, Json moves) {
        this.setup = setup;
        this.moves = moves;
    }

    static GameRecord of(Setup setup, Iterator<History.Entry> history) {
        Iterator<String> entries = history.map(ply ->
                ply.seat().map(Seat::name).getOrElse(CHANCE) + ": " + ply.move().text());
        return new GameRecord(setup, Json.of(entries));
    }

    /**
     * Opens a saved game.
     *
     * @throws DataException if the file cannot be read, or is not a record in a format that this version knows
     */
    public static GameRecord read(Path file) {
        return fromJson(Json.read(file));
    }

    /**
     * Takes a record from its JSON.
     *
     * @throws DataException if this is not a record in a format that this version knows
     */
    public static GameRecord fromJson(Json json) {
        return json.decode(GameRecord::decode);
    }

    /** The game that it records. Its {@link Setup#game() id} says which one to {@link #replay} it on. */
    public Setup setup() {
        return setup;
    }

    /** Each move and chance outcome, after the name of its seat or the word {@code chance}, and a colon. */
    public Seq<String> entries() {
        return moves.items().flatMap(Json::text);
    }

    /**
     * Plays the record again, checking every entry, with the record's own options and data in place of the game's. The
     * match that results waits for real dice: carry on with {@link Match#withSeededDice}.
     *
     * @throws DataException if the record is of another game, of later rules or of an extension that the game lacks;
     *     or naming its first bad entry
     */
    public <S, V extends View> Match<S, V> replay(Game<S, V> game) {
        if (!Names.same(setup.game(), game.id())) {
            throw new DataException(
                    "", "game", "This records " + Names.quote(setup.game()) + ", not " + game.id() + ".");
        }
        // Other programs may sort an object's keys, and a game may number its pieces by their order.
        var data = new Data(setup.data().json().inOrderOf(game.data().json()));
        var own = new Setup(
                        game.id(),
                        setup.revision(),
                        setup.options(),
                        data,
                        setup.extensions().from(game.setup().extensions()))
                .requireRevisionUpTo(game.latestRevision());
        Match<S, V> start = Match.startWithRealDice(own.equals(game.setup()) ? game : game.with(own));
        return Json.object()
                .with("moves", moves)
                .decode(node -> node.get("moves").list(entry -> entry).foldLeft(start, GameRecord::replay));
    }

    /**
     * Writes the record as {@link Json#save} does: a crash leaves the old file or the new.
     *
     * @throws DataException if the record is past a limit of {@link #read}, in which case the file is left as it was
     */
    public void save(Path file) throws IOException {
        var unused = fromJson(toJson());
        toJson().save(file);
    }

    @Override
    public Json toJson() {
        boolean extended = !setup.extensions().isEmpty();
        Json head = Json.object()
                .with("format", extended ? FORMAT : 1)
                .with("game", setup.game())
                .with("revision", setup.revision());
        return (extended ? head.with("extensions", setup.extensions()) : head)
                .with("options", setup.options())
                .with("data", setup.data().json())
                .with("moves", moves);
    }

    /** The record as indented JSON. */
    @Override
    public String toString() {
        return toJson().pretty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameRecord that && setup.equals(that.setup) && moves.equals(that.moves);
    }

    @Override
    public int hashCode() {
        return 31 * setup.hashCode() + moves.hashCode();
    }

    private static GameRecord decode(Node node) {
        int format = node.get("format").whole(1, Integer.MAX_VALUE);
        if (format > FORMAT) {
            node.get("format")
                    .problem("This record is in format " + format + ", but this version of Hasard reads only up to"
                            + " format " + FORMAT + ". Use a newer version.");
        }
        if (!node.isClean()) {
            node.abandon();
            return new GameRecord(new Setup("", 1, Json.object(), Data.none()), Json.NULL);
        }
        var setup = new Setup(
                node.get("game").text(),
                node.get("revision").whole(1, Integer.MAX_VALUE),
                node.or("options", Json.object(), Node::json),
                new Data(node.get("data").json()),
                node.or("extensions", Extensions.none(), Extensions::read));
        Node moves = node.get("moves");
        if (moves.json().items().size() > MOST_ENTRIES) {
            moves.problem("More entries than the limit of " + MOST_ENTRIES + ".");
        } else {
            var unused = moves.list(Node::text);
        }
        return new GameRecord(setup, moves.json());
    }

    private static <S, V extends View> Match<S, V> replay(Match<S, V> match, Node entry) {
        if (!entry.isClean()) {
            return match;
        }
        String text = entry.text();
        String due =
                match.turn() instanceof Turn.Decision decision ? decision.seat().name() : CHANCE;
        int colon = text.indexOf(':');
        String cause;
        if (match.isOver()) {
            cause = Refusal.gameOver().message();
        } else if (colon < 0 || !Names.same(text.substring(0, colon), due)) {
            cause = "The entry due here begins with \"" + due + ":\".";
        } else {
            var next = match.play(text.substring(colon + 1).strip());
            if (next.isRight()) {
                return next.get();
            }
            cause = next.getLeft().message();
        }
        entry.problem("Entry " + (match.length() + 1) + ", " + Names.quote(text) + ", cannot be played. " + cause);
        return match;
    }
}
