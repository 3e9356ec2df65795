package io.github.hasard.dice;

import io.vavr.collection.Seq;

/**
 * A piece of notation as it is written and as it is said.
 *
 * @param text the canonical text
 * @param wargame whether it uses a wargame spelling, in which case products are written with x
 */
record Phrase(String text, String words, Binding binding, boolean wargame) {
    /** How tightly the outermost operator holds, loosest first. */
    enum Binding {
        TEST,
        SUM,
        PRODUCT,
        TERM,
        /** A number or a function, after which a comparison counts no dice. */
        CLOSED
    }

    static Phrase number(long value) {
        return new Phrase(Long.toString(value), Long.toString(value), Binding.CLOSED, false);
    }

    /** The greatest or the least of several. */
    static Phrase extreme(Operator operator, Seq<Phrase> parts) {
        boolean max = operator == Operator.MAX;
        String which = parts.size() == 2 ? (max ? "greater" : "lesser") : (max ? "greatest" : "least");
        return new Phrase(
                parts.map(Phrase::text).mkString(max ? "max(" : "min(", ",", ")"),
                "the " + which + " of " + listed(parts),
                Binding.CLOSED,
                parts.exists(Phrase::wargame));
    }

    static String listed(Seq<Phrase> parts) {
        Seq<String> said = parts.map(Phrase::saidApart);
        return said.size() == 1 ? said.head() : said.init().mkString(", ") + " and " + said.last();
    }

    Phrase negated() {
        return new Phrase("-" + within(Binding.TERM), "the negative of " + saidApart(), Binding.TERM, wargame);
    }

    Phrase plus(Phrase other) {
        return join("+", "plus ", Binding.SUM, other, other.within(Binding.PRODUCT));
    }

    Phrase minus(Phrase other) {
        return join("-", "minus ", Binding.SUM, other, other.within(Binding.PRODUCT));
    }

    Phrase times(Phrase other) {
        return join(wargame || other.wargame ? "x" : "*", "times ", Binding.PRODUCT, other, other.within(Binding.TERM));
    }

    Phrase dividedBy(Phrase other) {
        String divisor = other.within(Binding.TERM);
        boolean readsAsHalfDie = text.endsWith("1") && divisor.regionMatches(true, 0, "2d", 0, 2);
        return join("/", "divided by ", Binding.PRODUCT, other, readsAsHalfDie ? "(" + divisor + ")" : divisor);
    }

    Phrase tested(Comparison comparison, Phrase other) {
        return new Phrase(
                within(Binding.CLOSED) + comparison.sign + other.within(Binding.SUM),
                "1 if " + said() + " is " + comparison.words + other.said() + ", and otherwise 0",
                Binding.TEST,
                wargame || other.wargame);
    }

    Phrase rounded(boolean up) {
        return new Phrase(
                (up ? "ceil(" : "floor(") + text + ")",
                "(" + words + ") rounded " + (up ? "up" : "down"),
                Binding.CLOSED,
                wargame);
    }

    /** The words, in brackets unless they are few enough not to run into others. */
    private String saidApart() {
        return binding.compareTo(Binding.TERM) < 0 || words.contains(",") || words.contains(" of ")
                ? "(" + words + ")"
                : words;
    }

    private Phrase join(String sign, String verb, Binding level, Phrase other, String right) {
        String left = binding == level ? words : said();
        return new Phrase(
                within(level) + sign + right,
                left + (words.equals(text) ? " " : ", ") + verb + other.said(),
                level,
                wargame || other.wargame);
    }

    private String within(Binding needed) {
        return binding.compareTo(needed) < 0 ? "(" + text + ")" : text;
    }

    private String said() {
        return binding.compareTo(Binding.TERM) < 0 ? "(" + words + ")" : words;
    }
}
