package io.github.hasard.features;

import io.vavr.collection.Seq;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where each of some texts is in their list. An observation asks a thousand times, which a map would make slow. */
final class Index {
    private final @Nullable String[] texts;
    private final int[] positions;

    Index(Seq<String> list) {
        texts = new String[Integer.highestOneBit(4 * list.size() + 1) * 2];
        positions = new int[texts.length];
        Arrays.fill(positions, -1);
        list.forEachWithIndex((text, position) -> {
            int at = find(text);
            texts[at] = text;
            positions[at] = position;
        });
    }

    /** A text's position, or -1. */
    int of(String text) {
        return positions[find(text)];
    }

    private int find(String text) {
        int mask = texts.length - 1;
        int at = ((text.hashCode() * 0x9E3779B9) >>> 12) & mask;
        while (texts[at] != null && !text.equals(texts[at])) {
            at = (at + 1) & mask;
        }
        return at;
    }
}
