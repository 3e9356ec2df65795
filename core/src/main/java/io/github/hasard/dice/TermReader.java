package io.github.hasard.dice;

import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;

/** Reads the terms of the notation: a number, or dice with their sides and suffixes. */
final class TermReader {
    private final Cursor cursor;
    private final Limits limits;
    private final Warnings warnings;
    private final int depth;

    TermReader(Cursor cursor, Limits limits, Warnings warnings, int depth) {
        this.cursor = cursor;
        this.limits = limits;
        this.warnings = warnings;
        this.depth = depth;
    }

    Expression term(int start) {
        limits.countTerm(start);
        if ((cursor.sees("1/2 d") && cursor.take("1/2")) || cursor.take("1\u20442") || cursor.take("½")) {
            return dice(1, die().halved(), start);
        }
        if (!cursor.seesDigit()) {
            if (!cursor.seesDice()) {
                throw cursor.expected("a number, dice such as 2d6, or an opening bracket");
            }
            return dice(1, die(), start);
        }
        long number = cursor.digits();
        cursor.skipSpaces();
        if (cursor.take("½")) {
            return wholeAndHalf(limits.diceCount(number, start), start);
        }
        return cursor.seesDice() ? dice(limits.diceCount(number, start), die(), start) : Expression.constant(number);
    }

    /** Dice that are as many as a roll says, such as (d4)d6. */
    Expression diceAfter(Expression count, int start) {
        limits.countTerm(start);
        if (count.bounds().min() < 0) {
            throw cursor.refusal("the number of dice could be negative; max(0,...) keeps it from that", start);
        }
        int most = limits.diceCount(count.bounds().max(), start);
        NotedDie die = die();
        Suffixes suffixes = suffixes(die, most, start);
        return suffixes.inOrder(new Term(die, suffixes.selection).thrown(count));
    }

    /** The rolls that stood in braces, with the suffixes that follow. */
    Expression pool(Seq<Expression> entries, int start) {
        Suffixes suffixes = new Suffixes(cursor, limits, warnings, depth);
        suffixes.allowNoChanges();
        MixedPool pool = new MixedPool(entries, suffixes.selection);
        warnings.selection(suffixes, entries.size(), pool.faces(), start);
        if (!suffixes.selection.text().isEmpty()) {
            entries.forEach(warnings::entry);
        }
        return suffixes.inOrder(pool.build());
    }

    private Expression dice(int count, NotedDie die, int start) {
        Suffixes suffixes = suffixes(die, count, start);
        return suffixes.inOrder(new Term(die, suffixes.selection).thrown(count));
    }

    private Suffixes suffixes(NotedDie die, int count, int start) {
        Suffixes suffixes = new Suffixes(cursor, limits, warnings, depth);
        suffixes.change(die, start);
        limits.countDie(die, start);
        warnings.selection(suffixes, count, die.bounds(), start);
        return suffixes;
    }

    /** 2½D is 2D and a ½D, and takes no suffix. */
    private Expression wholeAndHalf(int count, int start) {
        NotedDie die = die();
        Expression whole = limits.checked(new Term(die, new Selection()).thrown(count), start);
        Expression half = new Term(die.halved(), new Selection()).thrown(1);
        int end = cursor.nextToken();
        if (cursor.comparison().isDefined()) {
            throw cursor.refusal(
                    "whole and half dice are not counted. To test the total, begin " + warnings.asTotal(end), end);
        }
        Expression sum = whole.join(Operator.PLUS, half);
        return sum.spelt(
                new Phrase(count + half.phrase().text(), "(" + sum.phrase().words() + ")", Phrase.Binding.TERM, true));
    }

    /** Reads the d and what follows it with no space between. */
    private NotedDie die() {
        cursor.skipSpaces();
        if (!cursor.seesDice() || !cursor.take("d")) {
            throw cursor.expected("D, as in ½D");
        }
        if (cursor.take("%")) {
            return NotedDie.numbered(100, "d%");
        }
        if (cursor.take("f")) {
            return NotedDie.fate();
        }
        if (cursor.take("{")) {
            return NotedDie.listed(faces());
        }
        return cursor.seesDigit() ? numbered() : NotedDie.numbered(6, "D");
    }

    private NotedDie numbered() {
        int start = cursor.position();
        long sides = cursor.digits();
        if (sides == 0) {
            boolean percent = cursor.typed(start, cursor.position()).equals("00");
            throw cursor.refusal("a die needs at least one side" + (percent ? ". For a hundred, write d%" : ""), start);
        }
        if (sides > Cost.MAX_OUTCOMES) {
            throw cursor.refusal("a die has more sides than the limit of " + Cost.MAX_OUTCOMES, start);
        }
        if (sides == 66) {
            return NotedDie.tensAndUnits();
        }
        warnings.sides((int) sides);
        return NotedDie.numbered((int) sides, "d" + sides);
    }

    private List<Integer> faces() {
        List<Integer> faces = new ArrayList<>();
        do {
            faces.add(cursor.number("the number on a face"));
            cursor.skipSpaces();
        } while (cursor.take(","));
        if (!cursor.take("}")) {
            throw cursor.expected("a comma or a closing brace");
        }
        return faces;
    }
}
