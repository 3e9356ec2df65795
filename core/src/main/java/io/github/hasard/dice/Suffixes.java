package io.github.hasard.dice;

import io.vavr.control.Option;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the suffixes that follow dice. They are read in any order, so that a refusal can put them in the right one. */
final class Suffixes {
    /** In the order in which they act. */
    private enum Stage {
        REROLL,
        EXPLODE,
        CLAMP,
        KEEP,
        COUNT;

        boolean precedes(Stage other) {
            return compareTo(other) < 0;
        }
    }

    private final Cursor cursor;
    private final Limits limits;
    private final Warnings warnings;
    private final Set<Stage> seen = EnumSet.noneOf(Stage.class);
    private final int start;
    private int misplacedAt = -1;

    private @Nullable Mark reroll;
    private boolean once;
    private @Nullable Mark explosion;
    private int depth;
    private @Nullable Integer least;
    private @Nullable Integer most;

    final Selection selection = new Selection();

    /** Where the comparison that counts the dice stands. */
    int countAt;

    /** Reads all that there are. An explosion that names no depth has this one. */
    Suffixes(Cursor cursor, Limits limits, Warnings warnings, int depth) {
        this.cursor = cursor;
        this.limits = limits;
        this.warnings = warnings;
        this.depth = depth;
        this.start = cursor.nextToken();
        int at = start;
        for (Stage stage = next(at); stage != null; stage = next(at)) {
            if (misplacedAt < 0 && seen.stream().anyMatch(stage::precedes)) {
                misplacedAt = at;
            }
            seen.add(stage);
            at = cursor.nextToken();
        }
    }

    /** Gives the die those that act on each die by itself. */
    void change(NotedDie die, int termStart) {
        if (reroll != null) {
            warnings.unmet(reroll, die.bounds(), "is rerolled", termStart);
            if (once) {
                die.rerollOnce(reroll);
            } else if (die.throwsToAvoid(reroll) <= Limits.MAX_REROLLS) {
                die.rerollUntilItStands(reroll);
            } else if (reroll.covers(die.bounds())) {
                throw cursor.refusal("every face would be rerolled, for ever", start);
            } else {
                throw cursor.refusal("fewer faces would stand than the limit of one in " + Limits.MAX_REROLLS, start);
            }
        }
        if (seen.contains(Stage.EXPLODE)) {
            explode(die, termStart);
        }
        if (least != null && most != null && least > most) {
            throw cursor.refusal("min" + least + " is more than max" + most, start);
        }
        if (least != null) {
            die.atLeast(least);
        }
        if (most != null) {
            die.atMost(most);
        }
    }

    /** For what is not a die. */
    void allowNoChanges() {
        if (seen.stream().anyMatch(stage -> stage.precedes(Stage.KEEP))) {
            throw cursor.refusal("ro, rr, !, min and max go on each die inside the braces, as in {d8!,d6!}", start);
        }
    }

    /** Other tools apply suffixes as written, or in a fixed order, so that any other order could mean two things. */
    Expression inOrder(Expression term) {
        if (misplacedAt >= 0) {
            throw cursor.refusal(
                    "suffixes come in this order: ro or rr, !, min and max, keeps and drops, the count. Write "
                            + Text.quote(term.phrase().text()),
                    misplacedAt);
        }
        return term;
    }

    private void explode(NotedDie die, int termStart) {
        Mark mark = explosion == null ? die.highestFace() : explosion;
        warnings.unmet(mark, die.bounds(), "explodes", termStart);
        if (!die.bounds().times(depth + 1L).fitAnInt()) {
            throw cursor.overflow(termStart);
        }
        // Straight after a bare !, a count would be read as its mark.
        boolean countFollows = selection.counts() && selection.cuts.isEmpty() && !seen.contains(Stage.CLAMP);
        String written = "!" + (explosion != null || countFollows ? mark.shortText() : "")
                + (depth == NotedDie.USUAL_DEPTH ? "" : "depth" + depth);
        die.explode(mark, depth, written, cost -> limits.check(cost, termStart));
    }

    private @Nullable Stage next(int at) {
        if (cursor.sees("ro") || cursor.sees("rr")) {
            requireFirst(reroll == null, "a die has one reroll; for several faces, write a range such as rr<3", at);
            once = cursor.sees("ro");
            cursor.skip(once ? "ro" : "rr");
            reroll = mark("the face to reroll");
            return Stage.REROLL;
        }
        if (cursor.take("!!") || cursor.take("!")) {
            requireFirst(
                    !seen.contains(Stage.EXPLODE),
                    "a die has one !; for several faces, write a range such as !>=5",
                    at);
            readExplosion();
            return Stage.EXPLODE;
        }
        if (cursor.take("min")) {
            requireFirst(least == null, "a die has one min", at);
            least = cursor.number("the least that a die may count as");
            return Stage.CLAMP;
        }
        if (cursor.take("max")) {
            requireFirst(most == null, "a die has one max", at);
            most = cursor.number("the most that a die may count as");
            return Stage.CLAMP;
        }
        return readCut(at) ? Stage.KEEP : !selection.counts() && readCount(at) ? Stage.COUNT : null;
    }

    private void readExplosion() {
        String meaning = "the face that explodes";
        explosion = cursor.seesDigit()
                ? mark(meaning)
                : cursor.comparison()
                        .map(comparison -> new Mark(comparison, cursor.number(meaning)))
                        .getOrNull();
        int at = cursor.nextToken();
        if (cursor.take("depth")) {
            depth = cursor.number("how many more times a die may be thrown");
            if (depth < 0 || depth > Limits.MAX_EXPLOSIONS) {
                throw cursor.refusal("the depth must be from 0 to the limit of " + Limits.MAX_EXPLOSIONS, at);
            }
        }
    }

    private boolean readCut(int at) {
        // Elsewhere k>3 keeps the dice that show over 3, so it is not read as a keep of one and a count.
        if (cursor.sees("k>") || cursor.sees("k<") || cursor.sees("k=")) {
            return false;
        }
        boolean keeps = cursor.sees("k");
        boolean highest;
        if (cursor.take("kl") || cursor.take("dl") || cursor.take("- l")) {
            highest = false;
        } else if (cursor.take("kh") || cursor.take("k") || cursor.take("dh") || cursor.take("- h")) {
            highest = true;
        } else if (!cursor.followsSpace() && !cursor.sees("depth") && cursor.take("d")) {
            highest = false;
        } else {
            return false;
        }
        if (!selection.cuts.isEmpty()) {
            limits.countTerm(at);
        }
        cursor.skipSpaces();
        selection.cuts.add(new Selection.Cut(keeps, highest, cursor.seesDigit() ? cursor.number("a count") : 1));
        return true;
    }

    private boolean readCount(int at) {
        Option<Comparison> comparison = cursor.comparison();
        if (comparison.isEmpty()) {
            return false;
        }
        countAt = at;
        cursor.skipSpaces();
        if (!cursor.sees("(") && !cursor.seesDice()) {
            selection.success = new Mark(comparison.get(), cursor.number("the face to compare each die with"));
        }
        if (selection.success == null || cursor.seesDice()) {
            throw cursor.refusal(
                    "straight after dice, " + comparison.get().sign + " counts them against a plain number. To compare"
                            + " totals, begin " + warnings.asTotal(at) + comparison.get().sign,
                    at);
        }
        if (cursor.take(" f")) {
            selection.failure = mark("the face that fails");
        }
        return true;
    }

    /** A comparison and a number, or a number alone for that face. */
    private Mark mark(String meaning) {
        return new Mark(cursor.comparison().getOrElse(Comparison.EQUAL), cursor.number(meaning));
    }

    private void requireFirst(boolean first, String otherwise, int at) {
        if (!first) {
            throw cursor.refusal(otherwise, at);
        }
    }
}
