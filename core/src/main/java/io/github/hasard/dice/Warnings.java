package io.github.hasard.dice;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.StringJoiner;

/** What is valid notation but probably not what was meant, each with the spelling for what was. */
final class Warnings {
    private final Cursor cursor;
    private final Set<String> sentences = new LinkedHashSet<>();

    /** Where the sum that is being read began. */
    int sumStart;

    Warnings(Cursor cursor) {
        this.cursor = cursor;
    }

    Seq<String> sentences() {
        return Array.ofAll(sentences);
    }

    /** Tables are rolled on as D666 or d88, which here are single dice. */
    void sides(int sides) {
        String digits = Integer.toString(sides);
        char digit = digits.charAt(0);
        if (sides < 10
                || "3468".indexOf(digit) < 0
                || !digits.equals(String.valueOf(digit).repeat(digits.length()))) {
            return;
        }
        StringJoiner sum = new StringJoiner("+");
        for (int zeros = digits.length() - 1; zeros >= 0; zeros--) {
            sum.add((zeros == 0 ? "" : "1" + "0".repeat(zeros) + "*") + "d" + digit);
        }
        sentences.add("d" + sides + " is one die of " + sides + " sides. For " + Text.number(digits.length()) + " d"
                + digit + " read as digits, write " + sum + ".");
    }

    /** A reroll or an explosion, which has just been read with the rest of its term. */
    void unmet(Mark mark, Bounds faces, String done, int start) {
        if (mark.isOutside(faces)) {
            sentences.add("No die of " + term(start) + " can show " + mark.words() + ", so none " + done + ".");
        }
    }

    /** The keeps and the count of a term that has just been read, of at most so many dice. */
    void selection(Suffixes suffixes, int dice, Bounds faces, int start) {
        Selection selection = suffixes.selection;
        if (dice > 0 && selection.ranks(dice).count() == 0) {
            sentences.add(term(start) + " keeps no dice, so it is always 0. A second d drops dice: to add them write"
                    + " d4+d6, and for a rolled number of them (d4)d6.");
        }
        Mark mark = selection.success;
        if (mark == null) {
            return;
        }
        String before = cursor.typed(sumStart, start);
        String total = dice == 1 && before.isEmpty()
                ? ""
                : " To test the total, write " + asTotal(suffixes.countAt) + mark.text() + ".";
        String counts = term(start) + " counts the dice that show " + mark.words();
        if (mark.isOutside(faces) || mark.covers(faces)) {
            sentences.add(counts + (mark.isOutside(faces) ? ", and none can." : ", and all must.") + total);
        } else if (dice == 1 && before.matches("[^<>=≤≥]+")) {
            sentences.add(counts + ", leaving out what stands before it." + total);
        }
    }

    /** An entry in braces that is plain dice, which a wargamer may take for separate ones. */
    void entry(Expression entry) {
        String text = entry.phrase().text();
        if (text.matches("([2-9]|\\d\\d+)[dD][\\d%F]*")) {
            String die = text.replaceFirst("\\d+", "");
            sentences.add("In braces, " + text + " is one total. To keep or count its dice one by one, list each: {"
                    + die + "," + die + ",...}.");
        }
    }

    /** The sum so far, up to a comparison, in the brackets that make that a test of the total. */
    String asTotal(int comparisonAt) {
        return "(" + cursor.typed(sumStart, comparisonAt) + ")";
    }

    private String term(int start) {
        return cursor.typed(start, cursor.position());
    }
}
