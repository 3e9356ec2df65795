package io.github.hasard.features;

import io.github.hasard.data.Json;
import io.vavr.collection.Seq;

/**
 * One column of a table. In every type, 0 stands for nothing.
 *
 * @param name unique in its table, such as {@code figure:health}
 * @param words for a column of words, the word that each number stands for; otherwise empty
 */
public record Column(String name, Type type, Seq<String> words) implements Json.Mappable {
    /** What a column's numbers mean. */
    public enum Type {
        /** An amount, or 1 for true. */
        NUMBER,
        /** An index into its words, which begin with the empty word and then {@code ?}, for any that they lack. */
        WORD,
        /** A row of the pieces, counted from 1. */
        PIECE,
        /** A row of the places, counted from 1. */
        PLACE
    }

    @Override
    public Json toJson() {
        return Json.object().with("name", name).with("type", type).with("words", words);
    }
}
