package io.github.hasard.dice;

import java.util.Collections;
import java.util.List;

/** Identical dice in the notation, with their suffixes. It chooses the fastest way to the odds that suits them. */
final class Term {
    private final NotedDie die;
    private final Selection selection;

    /** The die, giving what its face is worth. */
    private final Roll<Integer> scored;

    private final int values;
    private final Bounds worth;

    /** Whether a higher face is never worth less, so that dice may be scored before they are kept. */
    private final boolean rising;

    Term(NotedDie die, Selection selection) {
        this.die = die;
        this.selection = selection;
        this.scored = selection.counts() ? die.roll().map(selection::worth) : die.roll();
        int[] faces = die.values();
        int least = Integer.MAX_VALUE;
        int greatest = Integer.MIN_VALUE;
        boolean neverFalls = true;
        for (int face : faces) {
            int worth = selection.worth(face);
            neverFalls &= worth >= greatest;
            least = Math.min(least, worth);
            greatest = Math.max(greatest, worth);
        }
        this.values = faces.length;
        this.worth = new Bounds(least, greatest, true);
        this.rising = neverFalls;
    }

    Expression thrown(int dice) {
        return new Expression(
                roll(dice),
                phrase(Integer.toString(dice), (dice == 1 ? "one" : dice) + " " + die.words(dice == 1), false),
                worth.times(selection.ranks(dice).count()),
                cost(dice),
                die.extent().times(Expression.constant(dice)));
    }

    /** The count is thrown first, and is never negative. */
    Expression thrown(Expression count) {
        Bounds dice = count.bounds();
        Bounds kept = new Bounds(
                selection.ranks((int) dice.min()).count(),
                selection.ranks((int) dice.max()).count(),
                dice.exact());
        // The chance that an explosion is cut short needs the odds of the count once more.
        Cost counting = die.explodes() ? count.cost().besides(count.cost()) : count.cost();
        Bounds total = kept.with(worth, Operator.TIMES::apply);
        return new Expression(
                count.roll().flatMap(this::roll),
                phrase(
                        "(" + count.phrase().text() + ")",
                        "(" + count.phrase().words() + ") " + die.words(false),
                        count.phrase().wargame()),
                total,
                counting.then(cost((int) dice.max()), total.span()),
                die.extent().times(count));
    }

    private Phrase phrase(String count, String dice, boolean wargame) {
        return new Phrase(
                die.text(count) + selection.text(),
                selection.words(dice, count.equals("1")),
                Phrase.Binding.TERM,
                wargame || die.isWargame());
    }

    private Roll<Integer> roll(int dice) {
        Ranks ranks = selection.ranks(dice);
        if (dice == 1 && ranks.count() == 1) {
            return scored;
        }
        return suitsTotal(ranks, dice)
                ? new Total(scored, dice, new Keep(ranks.count(), ranks.to() == dice))
                : new Ranked(Collections.nCopies(dice, die.roll()), ranks, selection::worth);
    }

    private Cost cost(int dice) {
        Ranks ranks = selection.ranks(dice);
        if (dice == 1 && ranks.count() == 1) {
            return die.cost().withOutcomes(Math.min(values, worth.span())).published();
        }
        return suitsTotal(ranks, dice)
                ? die.cost().totalled(worth.span(), selection.counts() ? 4 : die.edges(), dice, ranks.count())
                : Cost.ofRanked(List.of(new Cost.Alike(die.cost(), dice)), values, worth.span(), ranks);
    }

    private boolean suitsTotal(Ranks ranks, int dice) {
        boolean fromOneEnd = rising && (ranks.from() == 0 || ranks.to() == dice);
        return ranks.count() == 0 || (Row.suits(worth.span(), values) && (ranks.count() == dice || fromOneEnd));
    }
}
