package io.github.hasard.features;

import io.github.hasard.data.Json;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Spreads JSON over columns that are named by their paths, such as {@code number:path.last.2}.
 *
 * @param isId whether a text is the id of a piece or a place, which has a column of its own
 */
record Details(Cells cells, Predicate<String> isId) {
    void spread(String path, Json json) {
        spreadPlain(path, json.toPlain());
    }

    static String within(String path, Object key) {
        return path.isEmpty() ? key.toString() : path + "." + key;
    }

    private void spreadPlain(String path, @Nullable Object value) {
        if (value instanceof String text) {
            if (!isId.test(text)) {
                cells.word(Family.WORD, path, text);
            }
        } else if (value instanceof Number number) {
            cells.add(Family.NUMBER, path, number.doubleValue());
        } else if (value instanceof Boolean flag) {
            cells.add(Family.NUMBER, path, flag ? 1 : 0);
        } else if (value instanceof Map<?, ?> members) {
            members.forEach((key, member) -> spreadPlain(within(path, key), member));
        } else if (value instanceof List<?> items && !items.isEmpty()) {
            spreadList(path, items);
        }
    }

    /** A list of numbers is a point or a hand of dice. Any other has a count, and one of points has an end. */
    private void spreadList(String path, List<?> items) {
        for (int i = 0; i < items.size(); i++) {
            spreadPlain(within(path, i + 1), items.get(i));
        }
        Object last = items.get(items.size() - 1);
        if (!(last instanceof Number)) {
            cells.add(Family.NUMBER, within(path, "count"), items.size());
        }
        if (last instanceof List<?>) {
            spreadPlain(within(path, "last"), last);
        }
    }
}
