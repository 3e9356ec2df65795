package io.github.hasard.features;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The shape of one array, and the name of each column. The last is {@code unknown}: how many things found no room. */
public final class Table implements Json.Mappable {
    static final int OTHER_WORD = 1;

    /** A column's index, and its words' numbers. */
    record Slot(int index, Map<String, Integer> codes) {}

    private final int rows;
    private final Seq<Column> columns;

    /** By family, and then by key. Only ever looked up, so their order is never seen. */
    private final List<Map<String, Slot>> slots = new ArrayList<>();

    /** @param keys for each family, its keys and their words, in any order */
    Table(int rows, Map<Family, Map<String, Set<String>>> keys) {
        var all = new ArrayList<Column>();
        for (Family family : Family.values()) {
            var byKey = new HashMap<String, Slot>();
            new TreeMap<>(keys.getOrDefault(family, Map.of())).forEach((key, met) -> {
                Seq<String> words = family.type == Column.Type.WORD
                        ? Array.of("", "?").appendAll(Array.ofAll(met).sorted()).distinct()
                        : Array.empty();
                var codes = new HashMap<String, Integer>();
                words.forEachWithIndex(codes::put);
                byKey.put(key, new Slot(all.size(), codes));
                all.add(new Column(family.prefix + key, family.type, words));
            });
            slots.add(byKey);
        }
        this.rows = rows;
        this.columns = Array.ofAll(all).append(new Column("unknown", Column.Type.NUMBER, Array.empty()));
    }

    /** How many rows it has. For the moves, that is only how many are enough for nearly every decision. */
    public int rows() {
        return rows;
    }

    /** The columns, in order. */
    public Seq<Column> columns() {
        return columns;
    }

    /**
     * Where a column is, counted from 0.
     *
     * @throws IllegalArgumentException if none has that name
     */
    public int indexOf(String name) {
        return columns.indexWhereOption(column -> column.name().equals(name))
                .getOrElseThrow(
                        () -> new IllegalArgumentException(Names.unknown("column", name, columns.map(Column::name))));
    }

    @Override
    public Json toJson() {
        return Json.object().with("rows", rows).with("columns", columns);
    }

    @Nullable
    Slot slot(Family family, String key) {
        return slots.get(family.ordinal()).get(key);
    }
}
