package io.github.hasard.dice;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * A table to roll on: ranges of a total, each giving a value. Equal by value.
 *
 * <pre>{@code
 * Table.of(2, 5, "rain").row(6, 11, "fair").row(12, "fog").rolledWith(Dice.parse("2D"))
 * }</pre>
 *
 * @param <V> the type of the values
 */
public final class Table<V> {
    private record Line<V>(int from, int to, V value) {
        @Override
        public String toString() {
            return (from == to ? from + ": " : from + " to " + to + ": ") + value;
        }
    }

    private final Seq<Line<V>> lines;

    private Table(Seq<Line<V>> lines) {
        this.lines = lines;
    }

    /** A table whose first row gives {@code value} for the totals {@code from} to {@code to}, both included. */
    public static <V> Table<V> of(int from, int to, V value) {
        return new Table<V>(Array.empty()).row(from, to, value);
    }

    /**
     * A table keyed by the highest total of each row. The first row also takes every lower total, and the last every
     * higher one.
     *
     * @throws DiceException if there is no row
     */
    public static <V> Table<V> upTo(SortedMap<Integer, V> rows) {
        if (rows.isEmpty()) {
            throw new DiceException("A table needs at least one row.");
        }
        Seq<Tuple2<Integer, V>> all = rows.toArray().sortBy(Tuple2::_1);
        return new Table<>(all.zipWithIndex((row, i) -> new Line<>(
                i == 0 ? Integer.MIN_VALUE : all.get(i - 1)._1 + 1,
                i == all.size() - 1 ? Integer.MAX_VALUE : row._1,
                row._2)));
    }

    /**
     * This table and a row for the totals {@code from} to {@code to}, both included.
     *
     * @throws DiceException if the range runs backwards or overlaps another row
     */
    public Table<V> row(int from, int to, V value) {
        if (from > to) {
            throw new DiceException("The row " + from + " to " + to + " runs backwards.");
        }
        for (Line<V> line : lines) {
            if (from <= line.to() && line.from() <= to) {
                throw new DiceException("The table has two rows for " + Math.max(from, line.from()) + ".");
            }
        }
        return new Table<>(lines.append(new Line<>(from, to, value)).sortBy(Line::from));
    }

    /** This table and a row for one total. */
    public Table<V> row(int total, V value) {
        return row(total, total, value);
    }

    /** The value for a total, if a row has it. */
    public Option<V> get(int total) {
        for (Line<V> line : lines) {
            if (line.from() <= total && total <= line.to()) {
                return Option.some(line.value());
            }
        }
        return Option.none();
    }

    /** Each row's highest total and its value, from the lowest row up. */
    public Seq<Tuple2<Integer, V>> rows() {
        return lines.map(line -> Tuple.of(line.to(), line.value()));
    }

    /**
     * Throws the roll and looks up its total.
     *
     * @throws DiceException at once, if the roll can give a total that has no row
     */
    public Roll<V> rolledWith(Roll<Integer> roll) {
        for (int total : roll.distribution().outcomes()) {
            if (get(total).isEmpty()) {
                throw new DiceException("The table has no row for " + total + ", which " + roll + " can give.");
            }
        }
        return roll.map(total -> get(total).get());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Table<?> that && lines.equals(that.lines);
    }

    @Override
    public int hashCode() {
        return lines.hashCode();
    }

    @Override
    public String toString() {
        return lines.mkString("; ");
    }
}
