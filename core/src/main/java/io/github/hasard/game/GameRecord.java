package io.github.hasard.game;

import io.github.hasard.data.Data;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A saved game: its set-up, then every move and chance outcome as text. It holds every secret, and needs no seed.
 * Records are immutable and equal by value.
 */
public final class GameRecord implements Json.Mappable {
    /** The newest. A record that needs nothing newer than format 1 is written in that, for older readers. */
    private static final int FORMAT = 2;
    /** The states of this many, at about a kilobyte each, fit in a 256 MB heap. */
    private static final int MOST_ENTRIES = 100_000;

    private final Setup setup;
    private final Json moves;

    private final Option<Seed> seed;

    private GameRecord(Setup setup, Json moves, Option<Seed> seed) {
        this.setup = setup;
        this.moves = moves;
        this.seed = seed;
    }

    static GameRecord of(Setup setup, Seq<String> entries) {
        return new GameRecord(setup, Json.of(entries), Option.none());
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
     * Takes a record from its JSON, whole or {@link #toCompactJson compact}.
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

    /** Each move and chance outcome, after the name of its seat or the word {@code chance}, and a colon; and last any resignation, forfeit or agreed draw. */
    public Seq<String> entries() {
        return moves.items().flatMap(Json::text);
    }

    /** This record with more entries, as {@link Match#entriesSince} gave them. {@link #replay} checks them. */
    public GameRecord plus(Iterable<String> entries) {
        return new GameRecord(setup, Json.of(entries().appendAll(entries)), seed);
    }

    /** The seed of the dice to come, if it was saved {@link Match#recordWithDice with them}. */
    public Option<Seed> seed() {
        return seed;
    }

    /** This record without the dice to come, as a player may have it once the game is over. */
    public GameRecord withoutSeed() {
        return new GameRecord(setup, moves, Option.none());
    }

    /**
     * Plays the record again, checking every entry, with the record's own options and data in place of the game's. The
     * match that results throws the dice of the record's {@link #seed}, if it has one. Otherwise it waits for real dice:
     * carry on with {@link Match#withSeededDice}.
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
        Match<S, V> played = Json.object()
                .with("moves", moves)
                .decode(node -> node.get("moves").list(entry -> entry).foldLeft(start, GameRecord::replay));
        return seed.map(played::withSeededDice).getOrElse(played);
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
        boolean plain = setup.extensions().isEmpty()
                && seed.isEmpty()
                && !moves.items().lastOption().flatMap(Json::text).exists(last -> last.startsWith(Concession.PREFIX));
        return head(plain ? 1 : FORMAT).with("data", setup.data().json()).with("moves", moves);
    }

    /**
     * The record in a few kilobytes: the library's own data is named by its digest, beside any changes to it, and the
     * entries are compressed. Every later version opens it.
     */
    public Json toCompactJson() {
        return CompactData.written(head(FORMAT), setup).with(PackedEntries.KEY, PackedEntries.pack(entries()));
    }

    /** The record as indented JSON. */
    @Override
    public String toString() {
        return toJson().pretty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameRecord that
                && setup.equals(that.setup)
                && moves.equals(that.moves)
                && seed.equals(that.seed);
    }

    @Override
    public int hashCode() {
        return 31 * setup.hashCode() + moves.hashCode();
    }

    GameRecord with(Seed dice) {
        return new GameRecord(setup, moves, Option.some(dice));
    }

    private Json head(int format) {
        Json head =
                Json.object().with("format", format).with("game", setup.game()).with("revision", setup.revision());
        head = setup.extensions().isEmpty() ? head : head.with("extensions", setup.extensions());
        return (seed.isEmpty() ? head : head.with("seed", seed.get().text())).with("options", setup.options());
    }

    private static Option<Seed> seed(Node node) {
        try {
            return Option.some(Seed.parse(node.text()));
        } catch (IllegalArgumentException e) {
            node.problem(String.valueOf(e.getMessage()));
            return Option.none();
        }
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
            return of(new Setup("", 1, Json.object(), Data.none()), List.empty());
        }
        var setup = new Setup(
                node.get("game").text(),
                node.get("revision").whole(1, Integer.MAX_VALUE),
                node.or("options", Json.object(), Node::json),
                CompactData.read(node),
                node.or("extensions", Extensions.none(), Extensions::read));
        Option<Node> packed = node.find(PackedEntries.KEY);
        Node place = packed.getOrElse(() -> node.get("moves"));
        Json moves = packed.isDefined() ? Json.of(PackedEntries.unpack(place, MOST_ENTRIES + 1)) : place.json();
        if (moves.items().size() > MOST_ENTRIES) {
            place.problem("More entries than the limit of " + MOST_ENTRIES + ".");
        } else if (packed.isEmpty()) {
            var unused = place.list(Node::text);
        }
        return new GameRecord(setup, moves, node.find("seed").flatMap(GameRecord::seed));
    }

    private static <S, V extends View> Match<S, V> replay(Match<S, V> match, Node entry) {
        if (!entry.isClean()) {
            return match;
        }
        String text = entry.text();
        String due =
                match.turn() instanceof Turn.Decision decision ? decision.seat().name() : History.Entry.CHANCE;
        int colon = text.indexOf(':');
        String cause;
        if (match.isOver()) {
            cause = Refusal.gameOver().message();
        } else if (text.startsWith(Concession.PREFIX)) {
            Option<Concession> end = Concession.read(text, match.game());
            if (end.isDefined()) {
                return match.end(end.get()).get();
            }
            cause = "A game ends by agreement, or by a seat's resignation or forfeit.";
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
