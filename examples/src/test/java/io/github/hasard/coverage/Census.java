package io.github.hasard.coverage;

import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeSet;
import java.util.HashSet;
import java.util.Set;

/** The things that exist, each named as a kind and a key, and those among them that have come up in play. */
final class Census {
    private final Set<String> existing = new HashSet<>();
    private final Set<String> seen = new HashSet<>();

    void exist(String kind, Iterable<String> keys) {
        int before = existing.size();
        keys.forEach(key -> existing.add(kind + " " + key));
        if (existing.size() == before) {
            throw new IllegalStateException("Found no " + kind + " to look for.");
        }
    }

    void saw(String kind, String key) {
        seen.add(kind + " " + key);
    }

    boolean hasSeen(String kind, String key) {
        return seen.contains(kind + " " + key);
    }

    int size() {
        return existing.size();
    }

    SortedSet<String> absentees() {
        return TreeSet.ofAll(existing).removeAll(seen);
    }
}
