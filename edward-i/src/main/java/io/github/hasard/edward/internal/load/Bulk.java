package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Json;
import io.github.hasard.data.Node;

/** Turns away a file far larger than any real one, before the work of reading it. */
final class Bulk {
    private static final int MOST_VALUES = 20_000;

    private Bulk() {}

    static void check(Node file, String what) {
        file.stopUnless(values(file.json()) <= MOST_VALUES, what + " can hold at most " + MOST_VALUES + " values.");
    }

    private static int values(Json json) {
        int inItems = json.items().foldLeft(1, (sum, item) -> sum + values(item));
        return json.entries().foldLeft(inItems, (sum, member) -> sum + values(member._2));
    }
}
