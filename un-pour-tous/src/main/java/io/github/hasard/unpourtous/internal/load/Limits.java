package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Limit;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/** How many of each thing a file may hold. A list that is too long is refused without being read. */
final class Limits {
    static final Limit FEATURES = new Limit("A table", 200, "features");
    static final Limit SOLIDS = new Limit("A table", 400, "solid pieces, a feature or a step each");
    static final Limit CORNERS = new Limit("A shape", 32, "corners");
    static final Limit ALL_CORNERS = new Limit("A table", 800, "corners");
    static final Limit OUTLINE = new Limit("A table", 6000, "inches of edge on all its features together");
    static final Limit SPRINGS = new Limit("A table", 100, "springs");
    static final Limit LITTER = new Limit("A table", 200, "things to pick up");
    static final Limit FIGHTERS = new Limit("A warband", 200, "fighters");
    static final Limit KIT = new Limit("A fighter", 30, "items of kit");
    static final Limit INJURIES = new Limit("A fighter", 1000, "injuries");
    static final Limit WEAPONS = new Limit("The data", 100, "weapons");
    static final Limit ARMOUR = new Limit("The data", 20, "pieces of armour");
    static final Limit SKILLS = new Limit("The data", 100, "skills");
    static final Limit WARBANDS = new Limit("The data", 30, "warbands");
    static final Limit TYPES = new Limit("A list", 20, "types of fighter");
    static final Limit ROSTERS = new Limit("The data", 30, "rosters");
    static final Limit TABLES = new Limit("The data", 20, "tables");
    static final Limit ROWS = new Limit("A chart", 100, "rows");
    static final Limit VALUES = new Limit("A list", 200, "values");
    static final Limit EFFECT = new Limit("An effect", 200, "values");

    /** The dice that all skills and armour together may give at one moment. */
    static final int MOST_DICE = 12;

    private Limits() {}

    /** The items of the list under a key that may be absent. */
    static Seq<Node> items(Limit limit, Node parent, String key) {
        return parent.or(key, Array.empty(), list -> limit.list(list, item -> item));
    }

    /**
     * An object's entries, up to a limit. An override adds an entry by giving a new key, so one that lacks a key that
     * all must have is taken for a misspelling of another, and left out.
     */
    static Map<String, Node> entries(Limit limit, Node object, String what, String needed) {
        Seq<Tuple2<String, Node>> all = object.map((key, entry) -> entry).toArray();
        Seq<Tuple2<String, Node>> kept = limit.allows(object, all.size()) ? all : all.take(limit.most());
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
