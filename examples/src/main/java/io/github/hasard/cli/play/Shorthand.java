package io.github.hasard.cli.play;

import io.github.hasard.data.Names;
import io.github.hasard.scene.Piece;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.regex.Pattern;

/** Moves as people type them: a piece's name for its id, a point without its comma, and the beginnings of words. */
final class Shorthand {
    private static final Pattern POINT = Pattern.compile("(?<=\\s)(-?[0-9.]+)\\s*[\\s,]\\s*(-?[0-9.]+)(?=\\s|$)");

    private final Seq<String> moves;
    private final Seq<Piece> pieces;

    /** For the texts of the listed moves, and the pieces that the player can see. */
    Shorthand(Seq<String> moves, Seq<Piece> pieces) {
        this.moves = moves;
        this.pieces = pieces;
    }

    /** The listed moves that a line could mean. Those that it spells more fully shut out the rest. */
    Seq<String> candidates(String line) {
        Seq<List<String>> readings = List.of(line, withPoints(line)).distinct().map(Shorthand::words);
        return List.of(Fit.values())
                .map(fit -> moves.filter(move -> readings.exists(typed -> fits(typed, words(move), fit))))
                .find(Seq::nonEmpty)
                .getOrElse(List.empty());
    }

    /** The line in the game's own spelling, as far as that is certain: for a move that is not listed. */
    String spelledOut(String line) {
        List<String> typed = words(line);
        Seq<String> verbs = moves.map(move -> words(move).head()).distinct().filter(verb -> begins(verb, typed.head()));
        return withPoints(withIds(typed.tail())
                .prepend(verbs.size() == 1 ? verbs.head() : typed.head())
                .mkString(" "));
    }

    /** The words that can follow those typed so far. */
    Seq<String> nextWords(Seq<String> before) {
        return moves.map(Shorthand::words)
                .filter(move ->
                        move.size() > before.size() && fits(before.toList(), move.take(before.size()), Fit.BEGUN))
                .map(move -> move.get(before.size()))
                .distinct();
    }

    private enum Fit {
        /** Every word of the move, each in full. */
        WHOLE,
        /** Its first words, each in full. */
        FIRST_WORDS,
        /** Its first words, or their beginnings. */
        BEGUN;

        boolean accepts(String word, String typed) {
            return this == BEGUN ? begins(word, typed) : is(word, typed);
        }
    }

    private boolean fits(List<String> typed, List<String> move, Fit fit) {
        if (typed.isEmpty() || move.isEmpty()) {
            return typed.isEmpty() && (move.isEmpty() || fit != Fit.WHOLE);
        }
        return (fit.accepts(move.head(), typed.head()) && fits(typed.tail(), move.tail(), fit))
                || pieces.filter(piece -> piece.id().equals(move.head()))
                        .flatMap(piece -> afterName(piece, typed, fit))
                        .exists(rest -> fits(rest, move.tail(), fit));
    }

    /** What is left of the typed words after each run of the name's words that they open with: "Hire" is La Hire. */
    private static Seq<List<String>> afterName(Piece piece, List<String> typed, Fit fit) {
        List<String> name = words(piece.name());
        return List.range(0, name.size())
                .map(from -> name.drop(from).zipWith(typed, fit::accepts).prefixLength(same -> same))
                .flatMap(run -> List.rangeClosed(1, run))
                .map(typed::drop);
    }

    /** A number is never a name, though it may end one. Of namesakes, the one on the board is meant. */
    private List<String> withIds(List<String> typed) {
        if (typed.isEmpty()) {
            return typed;
        }
        Seq<Piece> named = List.empty();
        int length = typed.size() + 1;
        while (named.isEmpty() && !typed.head().matches("[-0-9.,]+") && --length > 0) {
            List<String> rest = typed.drop(length);
            named = pieces.filter(piece -> afterName(piece, typed, Fit.WHOLE).contains(rest));
        }
        named = named.size() > 1 ? named.filter(piece -> piece.position().isDefined()) : named;
        return named.size() == 1
                ? withIds(typed.drop(length)).prepend(named.head().id())
                : withIds(typed.tail()).prepend(typed.head());
    }

    private static String withPoints(String line) {
        return POINT.matcher(line).replaceAll("$1,$2");
    }

    private static List<String> words(String text) {
        return List.of(text.strip().split("\\s+", -1));
    }

    /** A word that ends in a digit is whole: 1 is not the beginning of 10. */
    private static boolean begins(String word, String typed) {
        return is(isNumbered(typed) ? word : word.substring(0, Math.min(word.length(), typed.length())), typed);
    }

    private static boolean is(String word, String typed) {
        return isNumbered(typed) ? word.equalsIgnoreCase(typed) : Names.same(word, typed);
    }

    private static boolean isNumbered(String typed) {
        return typed.matches(".*[0-9]");
    }
}
