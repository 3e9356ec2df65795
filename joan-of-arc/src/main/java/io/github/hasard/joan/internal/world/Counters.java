package io.github.hasard.joan.internal.world;

import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;

/** What effects have counted, by key. A key at 0 is left out, so that states that play alike are equal. */
public record Counters(SortedMap<String, Integer> values) implements Note {
    public static final Counters NONE = new Counters(TreeMap.empty());

    public int get(String key) {
        return values.isEmpty() ? 0 : values.getOrElse(key, 0);
    }

    public Counters plus(String key, int by) {
        int sum = get(key) + by;
        return new Counters(sum == 0 ? values.remove(key) : values.put(key, sum));
    }

    @Override
    public int quickHash() {
        return values.isEmpty() ? 0 : values.hashCode();
    }

    public Counters without(String prefix) {
        return new Counters(values.filterKeys(key -> !key.startsWith(prefix)));
    }
}
