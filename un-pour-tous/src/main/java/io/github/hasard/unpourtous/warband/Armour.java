package io.github.hasard.unpourtous.warband;

import io.vavr.collection.SortedMap;

/**
 * A piece of armour.
 *
 * @param key its name in files and moves
 * @param name its name in print
 * @param cost its price in écus
 * @param moments what it gives, and takes, at each moment of the rules
 */
public record Armour(String key, String name, int cost, SortedMap<Moment, Integer> moments) {
    @Override
    public String toString() {
        return name;
    }
}
