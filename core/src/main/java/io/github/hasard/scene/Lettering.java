package io.github.hasard.scene;

import io.github.hasard.data.Prose;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.HexFormat;

/** Keeps text as text, and fits it to a width. Widths are estimates, as the reader's machine chooses the typeface. */
public final class Lettering {
    private Lettering() {}

    /** A text that is safe as the content or a quoted attribute of XML or HTML. */
    public static String escaped(String text) {
        return isPlain(text)
                ? text
                : visible(text)
                        .replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;")
                        .replace("\"", "&quot;")
                        .replace("'", "&#39;");
    }

    /** Spells out the characters that XML forbids, and those that control a terminal or turn text round. */
    public static String visible(String text) {
        var shown = new StringBuilder(text.length());
        text.codePoints().forEach(c -> {
            boolean turnsText = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            boolean noCharacter = (c >= 0xD800 && c <= 0xDFFF) || c == 0xFFFE || c == 0xFFFF;
            if (turnsText || noCharacter || Character.isISOControl(c)) {
                shown.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                shown.appendCodePoint(c);
            }
        });
        return shown.toString();
    }

    /** About how wide a text is at a size. */
    public static double width(String text, double size) {
        double ems = 0;
        for (int i = 0; i < text.length(); i++) {
            ems += ems(text.charAt(i));
        }
        return ems * size;
    }

    /** The text, cut short with an ellipsis if it is too wide. */
    public static String clipped(String text, double size, double width) {
        if (width(text, size) <= width) {
            return text;
        }
        int end = 0;
        for (double used = size; end < text.length() && used + ems(text.charAt(end)) * size <= width; end++) {
            used += ems(text.charAt(end)) * size;
        }
        boolean splitsPair = end > 0 && Character.isHighSurrogate(text.charAt(end - 1));
        return text.substring(0, splitsPair ? end - 1 : end).stripTrailing() + "…";
    }

    /** The text in lines, broken between words. */
    static Seq<String> wrapped(String text, double size, double width) {
        Seq<String> lines = Vector.empty();
        String line = "";
        for (String word : text.split(" ", -1)) {
            if (!line.isEmpty() && width(line + " " + word, size) > width) {
                lines = lines.append(line);
                line = "";
            }
            line = line.isEmpty() ? clipped(word, size, width) : line + " " + word;
        }
        return line.isEmpty() ? lines : lines.append(line);
    }

    /** A key such as {@code rally-point} as the words that begin a sentence. */
    public static String title(String key) {
        return Prose.capital(key.replace('-', ' '));
    }

    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || "&<>\"'".indexOf(c) >= 0) {
                return false;
            }
        }
        return true;
    }

    private static double ems(char c) {
        if (" .,:;'!()-ijltfrI".indexOf(c) >= 0) {
            return 0.32;
        } else if ("mwMW%".indexOf(c) >= 0 || c > 0x2E7F) {
            return 0.95;
        }
        return Character.isUpperCase(c) ? 0.7 : 0.54;
    }
}
