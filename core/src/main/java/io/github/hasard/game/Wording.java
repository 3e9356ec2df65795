package io.github.hasard.game;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.text.Normalizer;
import java.util.Locale;

/** A name cut into words that no longer show case, accents, punctuation or a plural. */
record Wording(Seq<String> words) {
    static Wording of(String name) {
        return new Wording(split(name).map(Wording::singular));
    }

    /** The words of a text as they were spelt, in lower case. */
    static Seq<String> split(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{M}\\p{Cf}]", "")
                .replace("&", " and ")
                .replaceAll("(?<![\\p{L}\\d])(\\d+) ?[x×](?![a-z])", "$1 ");
        return Array.of(plain.split("[^\\p{L}\\d]+", -1)).reject(String::isEmpty);
    }

    static String singular(String word) {
        int end = word.length();
        if (word.endsWith("men")) {
            return word.substring(0, end - 2) + "an";
        } else if (word.endsWith("ies")) {
            return word.substring(0, end - 3) + "y";
        }
        return end > 2 && word.endsWith("s") && !word.endsWith("ss") ? word.substring(0, end - 1) : word;
    }

    /** Whether it is the other, however the words are run together. */
    boolean is(Wording other) {
        return words.mkString().equals(other.words.mkString());
    }

    /** Whether each word begins one of the other's, in their order. */
    boolean abridges(Wording other) {
        int next = 0;
        for (String word : words) {
            next = other.words.indexWhere(whole -> whole.startsWith(word), next) + 1;
            if (next == 0) {
                return false;
            }
        }
        return true;
    }
}
