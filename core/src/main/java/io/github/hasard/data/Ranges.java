package io.github.hasard.data;

import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Table;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.function.Function;

/** Reads a table of ranges, whose rows each give their highest total under {@code upTo}. */
public final class Ranges {
    private static final int LARGEST_TOTAL = 1_000_000;

    private Ranges() {}

    /** The rows of a list, of which the last also takes any higher total. None, with a problem, if it is empty. */
    public static <T> Option<Table<T>> read(Node list, Function<Node, T> reader) {
        SortedMap<Integer, T> rows = rows(list.list(row -> row), reader);
        list.require(!rows.isEmpty(), "A table needs at least one row.");
        return Option.when(!rows.isEmpty(), () -> Table.upTo(rows));
    }

    /** Rows that must reach the most that some dice can give. None, with a problem at {@code place}, if they do not. */
    public static <T> Option<Table<T>> read(Node place, Seq<Node> listed, Dice dice, Function<Node, T> reader) {
        SortedMap<Integer, T> rows = rows(listed, reader);
        boolean reaches = !rows.isEmpty() && rows.last()._1 >= dice.max();
        place.require(reaches, "The table must reach " + dice.max() + ", the most that " + dice + " can give.");
        return Option.when(reaches, () -> Table.upTo(rows));
    }

    private static <T> SortedMap<Integer, T> rows(Seq<Node> listed, Function<Node, T> reader) {
        SortedMap<Integer, T> rows = TreeMap.empty();
        for (Node row : listed) {
            int upTo = row.get("upTo").whole(-LARGEST_TOTAL, LARGEST_TOTAL);
            row.require(rows.isEmpty() || upTo > rows.last()._1, "Each row must reach higher than the one before.");
            rows = rows.put(upTo, reader.apply(row));
        }
        return rows;
    }
}
