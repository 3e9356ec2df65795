package io.github.hasard.unpourtous.rules;

import io.github.hasard.data.Node;
import java.util.regex.Pattern;

/** What the keys and names in a user's file may look like, so that they are safe in moves and on a terminal. */
final class Labels {
    static final int LONGEST = 60;

    private static final Pattern KEY = Pattern.compile("[a-z][a-z0-9-]{0,39}");

    /** Control and format characters, but for the joiners that emoji and some scripts need. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\\x{200C}\\x{200D}]]");

    private Labels() {}

    static boolean isName(String text) {
        return !text.isBlank()
                && text.length() <= LONGEST
                && !CONTROL.matcher(text).find();
    }

    static String name(Node node) {
        String text = node.text();
        node.require(isName(text), "A name is one line of plain text, of " + LONGEST + " characters at most.");
        return isName(text) ? text : "?";
    }

    static String key(String key, Node entry) {
        entry.require(KEY.matcher(key).matches(), "A key is lower-case letters, digits and hyphens.");
        return key;
    }
}
