package io.github.hasard.game;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Limit;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** A set-up's extensions, in the order in which they act. They are equal when their ids and versions are. */
public final class Extensions implements Iterable<Extension>, Json.Writable {
    private static final Limit MOST = new Limit("A game", 100, "house rules");
    private static final Extensions NONE = new Extensions(Array.empty());

    /** What a record knows of an extension. */
    private record Named(String id, int version) implements Extension {
        static Named of(Extension extension) {
            return new Named(extension.id(), extension.version());
        }

        @Override
        public String describe() {
            return "The house rule " + this + ".";
        }

        @Override
        public String toString() {
            return Names.quote(id) + ", version " + version;
        }
    }

    private final Seq<Extension> all;
    private final Seq<Named> names;

    private Extensions(Seq<Extension> all) {
        this.all = all;
        this.names = all.map(Named::of);
    }

    /** No extensions. */
    public static Extensions none() {
        return NONE;
    }

    /**
     * These and one more.
     *
     * @throws IllegalArgumentException if its id is taken or is not one word, or its version is under 1
     */
    public Extensions plus(Extension extension) {
        if (!extension.id().matches("[\\w./-]{1,100}") || extension.version() < 1) {
            throw new IllegalArgumentException(
                    "A house rule needs an id of up to 100 letters, digits, dots, slashes and"
                            + " hyphens, and a version from 1, unlike " + Named.of(extension) + ".");
        } else if (all.exists(other -> other.id().equals(extension.id()))) {
            throw new IllegalArgumentException(
                    "The game already has the house rule " + Names.quote(extension.id()) + ".");
        }
        return new Extensions(all.append(extension));
    }

    /** Whether there are none. */
    public boolean isEmpty() {
        return all.isEmpty();
    }

    /**
     * All of them, as the type that a game takes.
     *
     * @throws DataException naming one that is of another type, or that is known only by its name in a record
     */
    public <E extends Extension> Seq<E> as(Class<E> type) {
        all.find(extension -> !type.isInstance(extension)).forEach(stranger -> {
            throw stranger instanceof Named named ? missing(named, List.empty()) : unfit(stranger);
        });
        return all.map(type::cast);
    }

    /** The kinds that they declare. */
    public Kinds kinds() {
        return all.foldLeft(Kinds.none(), (sum, extension) -> sum.plus(extension.kinds()));
    }

    @Override
    public java.util.Iterator<Extension> iterator() {
        return all.iterator();
    }

    @Override
    public Json toJson() {
        return Json.of(names.map(name -> Json.object().with("id", name.id()).with("version", name.version())));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Extensions that && names.equals(that.names);
    }

    @Override
    public int hashCode() {
        return names.hashCode();
    }

    @Override
    public String toString() {
        return names.mkString("[", "; ", "]");
    }

    static Extensions read(Node list) {
        return new Extensions(MOST.list(
                list,
                item -> new Named(item.get("id").line(), item.get("version").whole(1, Integer.MAX_VALUE))));
    }

    static DataException unfit(Extension extension) {
        return new DataException(
                "",
                "extensions",
                "The rule " + Names.quote(extension.id())
                        + " was not written for this game: its class implements another game's interface.");
    }

    /** These, each taken from among those at hand by its id and version. */
    Extensions from(Iterable<? extends Extension> atHand) {
        Seq<Extension> known = Array.ofAll(atHand);
        return names.foldLeft(
                NONE,
                (found, name) -> found.plus(
                        known.find(each -> Named.of(each).equals(name)).getOrElseThrow(() -> missing(name, known))));
    }

    private static DataException missing(Named name, Seq<Extension> known) {
        return new DataException(
                "",
                "extensions",
                "This game was played with the house rule " + name + ", which is missing."
                        + known.find(each -> each.id().equals(name.id()))
                                .map(other -> " The one here is version " + other.version() + ".")
                                .getOrElse(" Give it to Game.extendedBy, or put its jar on the class path,"
                                        + " with its class named in META-INF/services/" + Extension.class.getName()
                                        + "."));
    }
}
