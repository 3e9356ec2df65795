package io.github.hasard.data;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;

/** Names as people type them: in any case, with or without accents, spaces and hyphens. */
public final class Names {
    private static final int LISTED = 12;
    private static final int QUOTED = 60;

    private Names() {}

    /** How a constant is spelt in files, moves and JSON: {@code SHIRE_MILITIA} is {@code shire-militia}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A constant in running text: {@code SHIRE_MILITIA} is {@code shire militia}. */
    public static String words(Enum<?> constant) {
        return of(constant).replace('-', ' ');
    }

    /** Whether two spellings name the same thing. Numbers keep their signs and gaps: 1-2 is not 12. */
    public static boolean same(String one, String other) {
        return one.equals(other) || fold(one).equals(fold(other));
    }

    /** The candidate that {@code typed} names; an exact spelling wins over a loose one. */
    public static <T> Option<T> find(String typed, Iterable<? extends T> candidates, Function<? super T, String> name) {
        for (T candidate : candidates) {
            if (name.apply(candidate).equals(typed)) {
                return Option.some(candidate);
            }
        }
        String folded = fold(typed);
        for (T candidate : candidates) {
            if (fold(name.apply(candidate)).equals(folded)) {
                return Option.some(candidate);
            }
        }
        return Option.none();
    }

    /** A sentence for a name that matched nothing, with the nearest valid one and, if they are few, all of them. */
    public static String unknown(String what, String typed, Iterable<String> valid) {
        Seq<String> names = Vector.ofAll(valid);
        String opening = "Unknown " + what + " " + quote(typed) + ".";
        if (names.isEmpty()) {
            return opening;
        }
        String folded = fold(shorten(typed));
        String nearest =
                names.minBy(name -> distance(folded, fold(shorten(name)))).get();
        boolean close = distance(folded, fold(shorten(nearest))) <= Math.max(1, folded.length() / 2);
        if (close) {
            return opening + " Did you mean " + quote(nearest) + "?";
        }
        return names.size() <= LISTED
                ? opening + " Expected one of: " + names.mkString(", ") + "."
                : opening + " The nearest is " + quote(nearest) + ".";
    }

    /** A user's text for a message: in quotes, cut short, with control characters escaped. */
    public static String quote(String text) {
        return JsonPrinter.quote(shorten(text));
    }

    private static String shorten(String text) {
        return text.length() <= QUOTED ? text : text.substring(0, QUOTED) + "...";
    }

    static String fold(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFD).toLowerCase(Locale.ROOT);
        var folded = new StringBuilder(plain.length());
        for (int i = 0; i < plain.length(); i++) {
            char c = plain.charAt(i);
            boolean beforeDigit = i + 1 < plain.length() && Character.isDigit(plain.charAt(i + 1));
            if (Character.getType(c) == Character.DASH_PUNCTUATION || c == '−') {
                boolean joinsWord = i > 0 && Character.isLetter(plain.charAt(i - 1));
                if (beforeDigit && !joinsWord) {
                    folded.append('-');
                }
            } else if (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '_') {
                if (beforeDigit && !folded.isEmpty() && Character.isDigit(folded.charAt(folded.length() - 1))) {
                    folded.append(' ');
                }
            } else if (!isSilent(c)) {
                folded.append(c);
            }
        }
        return folded.toString();
    }

    private static boolean isSilent(char c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.FORMAT || c == '\'' || c == '’';
    }

    private static int distance(String one, String other) {
        int[] row = new int[other.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= one.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= other.length(); j++) {
                int replaced = diagonal + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[other.length()];
    }
}
