package io.github.hasard.unpourtous.files;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.function.Function;

/** How many of each thing a file may hold. A list that is too long is refused without being read. */
public enum Limit {
    FEATURES(200, "features"),
    SOLIDS(400, "solid pieces, a feature or a step each,"),
    CORNERS(32, "corners"),
    ALL_CORNERS(800, "corners on a table"),
    OUTLINE(6000, "inches of edge on all features together"),
    SPRINGS(100, "springs"),
    LITTER(200, "things to pick up"),
    FIGHTERS(200, "fighters"),
    KIT(30, "items of kit"),
    INJURIES(1000, "injuries"),
    WEAPONS(100, "weapons"),
    ARMOUR(20, "pieces of armour"),
    SKILLS(100, "skills"),
    WARBANDS(30, "warbands"),
    TYPES(20, "types of fighter"),
    ROSTERS(30, "rosters"),
    TABLES(20, "tables"),
    ROWS(100, "rows"),
    VALUES(200, "values"),
    DICE(12, "dice");

    private final int most;
    private final String things;

    Limit(int most, String things) {
        this.most = most;
        this.things = things;
    }

    public int most() {
        return most;
    }

    /** Whether a count is within this limit; if not, that is noted at a place. */
    public boolean allows(Node place, long count) {
        place.require(count <= most, "There may be " + most + " " + things + " at most, not " + count + ".");
        return count <= most;
    }

    /** A list's values; none if there are too many. */
    public <T> Seq<T> list(Node list, Function<Node, T> reader) {
        return allows(list, list.json().items().size()) ? list.list(reader) : Array.empty();
    }

    /** The items of the list under a key that may be absent. */
    public Seq<Node> items(Node parent, String key) {
        return parent.or(key, Array.empty(), list -> list(list, item -> item));
    }

    /**
     * An object's entries, up to this limit. An override adds an entry by giving a new key, so one that lacks a key
     * that all must have is taken for a misspelling of another, and left out.
     */
    public Map<String, Node> entries(Node object, String what, String needed) {
        Seq<Tuple2<String, Node>> all = object.map((key, entry) -> entry).toArray();
        Seq<Tuple2<String, Node>> kept = allows(object, all.size()) ? all : all.take(most);
        Seq<Tuple2<String, Node>> whole = kept.filter(entry ->
                !entry._2.json().isObject() || entry._2.json().entries().exists(key -> Names.same(key._1, needed)));
        Seq<String> known = whole.map(Tuple2::_1);
        for (Tuple2<String, Node> stub : kept.reject(entry -> known.contains(entry._1))) {
            stub._2.problem(Names.unknown(what, stub._1, known) + " To add one, give it whole, with its "
                    + Names.quote(needed) + ".");
        }
        return LinkedHashMap.ofEntries(whole);
    }
}
