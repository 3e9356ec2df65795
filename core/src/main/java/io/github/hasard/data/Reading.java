package io.github.hasard.data;

import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** One pass of a reader over a tree: the problems met, and the objects whose keys must all have been asked for. */
final class Reading {
    static final int MOST_PROBLEMS = 100;

    private final Set<Problem> problems = new LinkedHashSet<>();
    private final List<Node> opened = new ArrayList<>();

    private Reading() {}

    static <T> T run(Json json, Function<Node, T> reader) {
        var reading = new Reading();
        T value;
        try {
            value = reader.apply(new Node(reading, json, "", true));
        } catch (RuntimeException e) {
            // A reader may trip over the placeholder for a bad value: the bad value is the news.
            if (reading.problems.isEmpty()) {
                throw e;
            }
            throw new DataException(Array.ofAll(reading.problems));
        }
        List.copyOf(reading.opened).forEach(Node::reportUnaskedKeys);
        if (!reading.problems.isEmpty()) {
            throw new DataException(Array.ofAll(reading.problems));
        }
        return value;
    }

    static String path(String parent, String key) {
        String quoted = Names.quote(key);
        String step = quoted.substring(1, quoted.length() - 1);
        return parent.isEmpty() ? step : parent + "." + step;
    }

    void opened(Node object) {
        opened.add(object);
    }

    boolean isFull() {
        return problems.size() > MOST_PROBLEMS;
    }

    boolean isClean() {
        return problems.isEmpty();
    }

    void add(Problem problem) {
        if (problems.size() < MOST_PROBLEMS) {
            problems.add(problem);
        } else {
            problems.add(new Problem("", "", "Only the first " + MOST_PROBLEMS + " problems are listed."));
        }
    }
}
