package io.github.hasard.unpourtous.warband;

import io.vavr.collection.SortedMap;

/**
 * A skill, a special rule or a lasting effect of an injury.
 *
 * @param key its name in files and moves, such as {@code botte-gasconne}
 * @param name its name in print
 * @param summary what it does, in a sentence
 * @param moments what it gives at each moment of the rules
 */
public record Skill(String key, String name, String summary, SortedMap<Moment, Integer> moments) {
    @Override
    public String toString() {
        return name;
    }
}
