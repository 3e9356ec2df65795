package io.github.hasard.data;

import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The little English that a game's events, refusals and boards need. */
public final class Prose {
    /** The columns of the terminal that boards and sheets are written for. */
    public static final int WIDTH = 100;

    private Prose() {}

    /** A number, or dice that will give one, and a noun that takes an s: {@code 1 stand}, {@code 1D stands}. */
    public static String count(Object amount, String noun) {
        return count(amount, noun, noun + "s");
    }

    /** A number, or dice that will give one, and the form of a noun that agrees: {@code 2 heroes}. */
    public static String count(Object amount, String one, String many) {
        return amount + " " + (amount.toString().equals("1") ? one : many);
    }

    /** A value's text, with a capital to begin a sentence. */
    public static String capital(Object words) {
        String text = words.toString();
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** A modifier as tables print it: {@code +1}, {@code 0}, {@code -1}. */
    public static String signed(int number) {
        return (number > 0 ? "+" : "") + number;
    }

    /**
     * A line broken at spaces to fit the {@link #WIDTH}. From a word too long to fit, the rest is left whole.
     *
     * @param indent the spaces that begin each line after the first
     */
    public static Seq<String> wrapped(String line, int indent) {
        List<String> lines = List.empty();
        String rest = line;
        while (rest.length() > WIDTH && rest.lastIndexOf(' ', WIDTH) > indent) {
            int cut = rest.lastIndexOf(' ', WIDTH);
            lines = lines.prepend(rest.substring(0, cut));
            rest = " ".repeat(indent) + rest.substring(cut + 1);
        }
        return lines.prepend(rest).reverse();
    }
}
