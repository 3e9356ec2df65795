package io.github.hasard.features;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The shape of one table of numbers, and the name of each column. The last is {@code unknown}: how many things found no room. */
public final class Layout implements Json.Mappable {
    static final int OTHER_WORD = 1;

    private final int rows;
    private final Seq<Column> columns;

    /** For each family, its keys and its first column. */
    private final Index[] keys = new Index[Family.values().length];

    private final int[] starts = new int[keys.length];

    /** For each column, its words. */
    private final Index[] words;

    private final int[] usual = new int[Usual.values().length];

    /** @param met for each family, its keys and their words, in any order */
    Layout(int rows, Map<Family, Map<String, Set<String>>> met) {
        var all = new ArrayList<Column>();
        for (Family family : Family.values()) {
            var sorted = new TreeMap<>(met.getOrDefault(family, Map.of()));
            keys[family.ordinal()] = new Index(Array.ofAll(sorted.keySet()));
            starts[family.ordinal()] = all.size();
            sorted.forEach((key, said) -> all.add(new Column(
                    family.prefix + key,
                    family.type,
                    family.type == Column.Type.WORD
                            ? Array.of("", "?")
                                    .appendAll(Array.ofAll(said).sorted())
                                    .distinct()
                            : Array.empty())));
        }
        this.rows = rows;
        this.columns = Array.ofAll(all).append(new Column("unknown", Column.Type.NUMBER, Array.empty()));
        this.words = columns.map(column -> new Index(column.words())).toJavaArray(Index[]::new);
        for (Usual column : Usual.values()) {
            usual[column.ordinal()] = column(column.family, column.key);
        }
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

    /** Where a family's key is, or -1. */
    int column(Family family, String key) {
        int within = keys[family.ordinal()].of(key);
        return within < 0 ? -1 : starts[family.ordinal()] + within;
    }

    int column(Usual column) {
        return usual[column.ordinal()];
    }

    int[] columnsOfFigures(Seq<String> figures) {
        int[] found = new int[figures.size()];
        for (int i = 0; i < found.length; i++) {
            found[i] = column(Family.FIGURE, figures.get(i));
        }
        return found;
    }

    /** The number of a word in a column, or -1. */
    int code(int column, String word) {
        return words[column].of(word);
    }
}
