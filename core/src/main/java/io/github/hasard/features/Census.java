package io.github.hasard.features;

import io.github.hasard.data.Json;
import io.github.hasard.game.Declaration;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The columns, words and rows that one table has needed so far. The table sorts them, so no hash order is seen. */
final class Census implements Cells {
    /** Where a tag goes, as a word, if the survey never saw it in this table. */
    static final Seq<String> RARE_TAGS = Array.of("rare-tag-1", "rare-tag-2");

    private final Map<Family, Map<String, Set<String>>> keys = new EnumMap<>(Family.class);
    private int fewestRows = Integer.MAX_VALUE;
    private int mostRows;

    @Override
    public void add(Family family, String key, double amount) {
        var unused = column(family, key);
    }

    @Override
    public void word(Family family, String key, String word) {
        column(family, key).add(word);
    }

    @Override
    public void unknown(int count) {}

    void rows(int count) {
        fewestRows = Math.min(fewestRows, count);
        mostRows = Math.max(mostRows, count);
    }

    /** Has some columns, whether or not they are ever needed. */
    void always(Family family, String... wanted) {
        for (String key : wanted) {
            add(family, key, 0);
        }
    }

    void always(Usual... wanted) {
        for (Usual column : wanted) {
            add(column, 0);
        }
    }

    /**
     * Adds what the declarations promise and the games did not show: each kind, each word that a field allows, and the
     * fields of the kinds that were never met.
     */
    void declare(String kindKey, Seq<Declaration<?>> kinds) {
        for (Declaration<?> declared : kinds) {
            boolean unmet = column(Family.LABEL, kindKey).add(declared.kind());
            Json schema = declared.form().jsonSchema();
            declare("", schema, schema.get("$defs").get(), unmet);
        }
    }

    /** Makes room for the tags of a vocabulary that have no column. */
    void allow(Set<String> vocabulary) {
        for (String tag : vocabulary) {
            if (!keys.getOrDefault(Family.TAG, Map.of()).containsKey(tag)) {
                RARE_TAGS.forEach(key -> word(Family.LABEL, key, tag));
            }
        }
    }

    /** Where the number of rows varied, there are some to spare. */
    Layout table() {
        int spare = Math.max(0, Math.min(mostRows - fewestRows, 4 + mostRows / 8));
        return new Layout(Math.max(1, mostRows + spare), keys);
    }

    private void declare(String path, Json schema, Json named, boolean unmet) {
        String type = schema.get("type").flatMap(Json::text).getOrElse("");
        if (unmet && (type.equals("integer") || type.equals("number") || type.equals("boolean"))) {
            add(Family.NUMBER, path, 0);
        }
        if (unmet || keys.getOrDefault(Family.WORD, Map.of()).containsKey(path)) {
            schema.get("enum")
                    .forEach(words -> words.items().flatMap(Json::text).forEach(word -> word(Family.WORD, path, word)));
        }
        schema.get("properties")
                .forEach(fields -> fields.entries()
                        .forEach(field -> declare(Details.within(path, field._1), field._2, named, unmet)));
        schema.get("anyOf").forEach(cases -> cases.items().forEach(one -> declare(path, one, named, unmet)));
        // A type may hold itself, so each is followed only once along a path.
        schema.get("$ref")
                .flatMap(Json::text)
                .map(link -> link.substring(link.lastIndexOf('/') + 1))
                .forEach(name -> named.get(name).forEach(body -> declare(path, body, named.without(name), unmet)));
    }

    private Set<String> column(Family family, String key) {
        return keys.computeIfAbsent(family, any -> new HashMap<>()).computeIfAbsent(key, any -> new HashSet<>());
    }
}
