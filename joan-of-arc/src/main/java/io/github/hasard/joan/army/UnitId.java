package io.github.hasard.joan.army;

import io.github.hasard.data.Json;
import org.jspecify.annotations.Nullable;

/**
 * Names one unit throughout a battle. Ids are equal when they have the same index and name.
 *
 * @param index its position among the battle's units, or -1 for an attacker that is not on the board, such as the Bear
 * @param name what moves call it, such as {@code foot-knights-2}
 * @param title what sentences call it, such as {@code Foot Knights 2}. It changes when a Protagonist is unmasked
 */
public record UnitId(int index, String name, String title) implements Json.Writable {

    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public Json toJson() {
        return Json.of(name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof UnitId id && index == id.index && name.equals(id.name);
    }

    @Override
    public String toString() {
        return title;
    }
}
