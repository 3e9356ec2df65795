package io.github.hasard.effect;

import io.github.hasard.dice.Table;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.util.Map;

/**
 * What follows a {@link Effect#roll roll}: an effect that lacks one number. It is plain data, so implement it with a
 * record.
 *
 * @param <W> the game's world
 */
public interface Sequel<W> {
    /** The effect for a total. */
    Effect<W> after(int total);

    /** The effect in words, with {@code amount}, such as {@code ½D+1}, where its number will go. */
    String describe(String amount);

    /** A table keyed by the highest total of each row. The last row also takes every total above its own. */
    static <W> Sequel<W> table(SortedMap<Integer, Effect<W>> rows) {
        return new Lookup<>(Table.upTo(rows));
    }

    /** The same, from a map of the JDK's in any order. */
    static <W> Sequel<W> table(Map<Integer, Effect<W>> rows) {
        return table(TreeMap.ofAll(rows));
    }
}
