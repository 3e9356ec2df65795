package io.github.hasard.joan.text;

import io.github.hasard.data.Names;
import io.github.hasard.joan.combat.CombatDice;
import io.vavr.collection.List;
import java.util.Locale;

/** Names as moves and sentences spell them. */
public final class Words {

    /** The columns of a terminal. */
    public static final int WIDTH = 100;

    private Words() {}

    /** A constant as a sentence spells it: {@code Delayed Rally}. */
    public static String title(Enum<?> constant) {
        return title(Names.of(constant));
    }

    /** A key as a sentence spells it. */
    public static String title(String key) {
        return List.of(key.split("-", -1))
                .reject(String::isEmpty)
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .mkString(" ");
    }

    /** Whether a key can stand as one word of a move. */
    public static boolean isName(String key) {
        return key.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]*");
    }

    public static String notAName(String key) {
        return Names.quote(key) + " cannot be typed in a move. Use letters, digits, dots and hyphens.";
    }

    /** A name without what typing may leave out, for finding two that a player could not tell apart. */
    public static String folded(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_]", "");
    }

    /** Such as "R in attack and B in defence". */
    public static String dice(CombatDice attack, CombatDice defence) {
        return (attack.isEmpty() ? "" : attack + " in attack")
                + (attack.isEmpty() || defence.isEmpty() ? "" : " and ")
                + (defence.isEmpty() ? "" : defence + " in defence");
    }

    /** A line cut at spaces to fit the terminal. */
    public static List<String> wrapped(String line) {
        List<String> lines = List.empty();
        String rest = line;
        while (rest.length() > WIDTH && rest.lastIndexOf(' ', WIDTH) > 4) {
            int cut = rest.lastIndexOf(' ', WIDTH);
            lines = lines.append(rest.substring(0, cut));
            rest = "   " + rest.substring(cut);
        }
        return lines.append(rest);
    }
}
