package io.github.hasard.unpourtous.internal.world.words;

import io.github.hasard.data.Node;
import java.util.regex.Pattern;

/** What the keys and names in a user's file may look like, so that they are safe in moves and on a terminal. */
public final class Labels {
    /** What is in the way of a shot at a man who lies down. */
    public static final String LYING_TARGET = "the lie of the ground";

    private static final int LONGEST_NAME = 60;
    private static final int LONGEST_SUMMARY = 300;

    private static final Pattern KEY = Pattern.compile("[a-z][a-z0-9-]{0,39}");
    /** Control and format characters, but for the joiners that emoji and some scripts need. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\\x{200C}\\x{200D}]]");

    private Labels() {}

    public static boolean isName(String text) {
        return isPlain(text, LONGEST_NAME);
    }

    public static String name(Node node) {
        return plain(node, "A name", LONGEST_NAME);
    }

    public static String summary(Node node) {
        return plain(node, "A summary", LONGEST_SUMMARY);
    }

    public static String key(String key, Node entry) {
        entry.require(
                KEY.matcher(key).matches(),
                "A key is up to 40 lower-case letters, digits and hyphens, and starts with a letter.");
        return key;
    }

    private static String plain(Node node, String what, int longest) {
        String text = node.line();
        node.require(
                isPlain(text, longest), what + " is one line of plain text, of " + longest + " characters at most.");
        return isPlain(text, longest) ? text : "?";
    }

    private static boolean isPlain(String text, int longest) {
        return !text.isBlank()
                && text.length() <= longest
                && !CONTROL.matcher(text).find();
    }
}
