package io.github.hasard.edward.army;

import io.github.hasard.data.Json;

/**
 * A supply wagon.
 *
 * @param capacity how many times it can resupply
 */
public record Wagon(int capacity) implements Json.Writable {
    @Override
    public Json toJson() {
        return Json.of(capacity);
    }
}
