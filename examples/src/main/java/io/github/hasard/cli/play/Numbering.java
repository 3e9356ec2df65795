package io.github.hasard.cli.play;

import io.github.hasard.game.Move;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a bare number means in a menu. It is a line's number, unless the moves are amounts, as {@code bid 0} to
 * {@code bid 9} are: an amount always means itself.
 */
final class Numbering {
    private static final Pattern AMOUNT = Pattern.compile("(.*) ([0-9]{1,9})");

    private static final int LONGEST_LISTED_COUNT = 12;

    private final Seq<Move> moves;

    /** For each move its amount, or -1. */
    private final Seq<Integer> amounts;

    /** Whether some line's number is another line's amount, so that the lines cannot be numbered. */
    private final boolean clashes;

    Numbering(Seq<Move> listed) {
        moves = listed.toArray();
        Seq<Matcher> read = moves.map(move -> AMOUNT.matcher(move.text()));
        Seq<Matcher> numbered = read.filter(Matcher::matches);
        // Beside its amounts, a menu may have one way out, such as a pass.
        boolean ofAmounts = numbered.size() >= moves.size() - 1
                && numbered.distinctBy(found -> found.group(1)).size() == 1;
        amounts = read.map(found -> ofAmounts && found.matches() ? Integer.parseInt(found.group(2)) : -1);
        clashes = amounts.zipWithIndex()
                .exists(line -> line._1 >= 1 && line._1 <= moves.size() && line._1 != line._2 + 1);
    }

    /** The number to type for a move, by its index; empty if it must be typed in words. */
    String label(int index) {
        int number = clashes ? amounts.get(index) : index + 1;
        return number < 0 ? "" : Integer.toString(number);
    }

    /** Whether the moves are nothing but amounts that count up, and too many to be worth a line each. */
    boolean isLongCount() {
        return moves.size() > LONGEST_LISTED_COUNT
                && amounts.head() >= 0
                && amounts.zipWithIndex().forAll(line -> line._1 == amounts.head() + line._2);
    }

    Option<Move> move(int typed) {
        int index = amounts.contains(typed) || clashes ? amounts.indexOf(typed) : typed - 1;
        return Option.when(index >= 0 && index < moves.size(), () -> moves.get(index));
    }

    /** For a number that means nothing here. */
    String advice() {
        Seq<Integer> offered = amounts.filter(amount -> amount >= 0);
        return clashes
                ? "A number here is the amount itself: one of those listed, from "
                        + offered.min().get() + " to " + offered.max().get() + "."
                : "The moves are numbered from 1 to " + moves.size() + ".";
    }
}
