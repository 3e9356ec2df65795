package io.github.hasard.dice;

/** What people type, and how it is shown back to them. */
final class Text {
    private static final int MAX_QUOTED = 40;

    private static final String[] NUMBERS = ("zero one two three four five six seven eight nine ten eleven twelve"
                    + " thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")
            .split(" ", -1);

    private Text() {}

    /** In lower case, with look-alikes made plain. */
    static char plain(char c) {
        if (isSpace(c)) {
            return ' ';
        }
        if (c == '−' || Character.getType(c) == Character.DASH_PUNCTUATION) {
            return '-';
        }
        return c == '×' ? 'x' : c == '÷' ? '/' : c >= 'A' && c <= 'Z' ? Character.toLowerCase(c) : c;
    }

    static String plain(String text) {
        char[] plain = text.toCharArray();
        for (int i = 0; i < plain.length; i++) {
            plain[i] = plain(plain[i]);
        }
        return new String(plain);
    }

    /** A number that is not negative, as a word if it is small. */
    static String number(int number) {
        return number < NUMBERS.length ? NUMBERS[number] : Integer.toString(number);
    }

    /** Whether this is a space of any kind that pasted text brings, the zero-width ones included. */
    static boolean isSpace(char c) {
        if (c > ' ' && c < 0x7F) {
            return false;
        }
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x200B || c == 0x2060 || c == 0xFEFF;
    }

    /** The text in quotes, cut short, with nothing in it that a terminal would obey. */
    static String quote(String text) {
        StringBuilder shown = new StringBuilder("\"");
        text.codePoints().limit(MAX_QUOTED).forEach(c -> shown.appendCodePoint(isPrintable(c) ? c : '?'));
        return shown.append(text.codePointCount(0, text.length()) > MAX_QUOTED ? "...\"" : "\"")
                .toString();
    }

    static String plural(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private static boolean isPrintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }
}
