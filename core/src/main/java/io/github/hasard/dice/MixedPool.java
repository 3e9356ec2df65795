package io.github.hasard.dice;

import io.vavr.collection.Seq;

/** Rolls in braces, such as {d8,d6,d4}kh2. The total of each is kept, dropped or counted as if it were one die. */
final class MixedPool {
    private final Seq<Expression> entries;
    private final Selection selection;

    MixedPool(Seq<Expression> entries, Selection selection) {
        this.entries = entries;
        this.selection = selection;
    }

    /** What any one entry can come to. */
    Bounds faces() {
        return entries.map(Expression::bounds)
                .reduce((a, b) -> new Bounds(Math.min(a.min(), b.min()), Math.max(a.max(), b.max()), false));
    }

    Expression build() {
        Seq<Phrase> parts = entries.map(Expression::phrase);
        Phrase phrase = new Phrase(
                parts.map(Phrase::text).mkString("{", ",", "}") + selection.text(),
                selection.words("(" + Phrase.listed(parts) + ")", entries.size() == 1),
                Phrase.Binding.TERM,
                parts.exists(Phrase::wargame));
        Extent extent = entries.map(Expression::extent).reduce(Extent::plus);
        Ranks ranks = selection.ranks(entries.size());
        if (ranks.count() == entries.size()) {
            Expression sum = entries.map(this::scored).reduceLeft((a, b) -> a.join(Operator.PLUS, b));
            return new Expression(sum.roll(), phrase, sum.bounds(), sum.cost(), extent);
        }
        Seq<Expression> shared = entries.map(entry -> alike(entry).head());
        Seq<Cost.Alike> groups = entries.distinctBy(Expression::phrase)
                .map(kind -> new Cost.Alike(kind.cost(), alike(kind).size()));
        double values = Math.min(
                faces().span(),
                groups.map(group -> group.each().outcomes()).sum().doubleValue());
        return new Expression(
                new Ranked(shared.map(Expression::roll).toJavaList(), ranks, selection::worth),
                phrase,
                bounds(ranks),
                Cost.ofRanked(
                        groups.toJavaList(), values, selection.worth(faces()).span(), ranks),
                extent);
    }

    private Seq<Expression> alike(Expression entry) {
        return entries.filter(other -> other.phrase().equals(entry.phrase()));
    }

    private Expression scored(Expression entry) {
        Bounds worth = selection.worth(entry.bounds());
        return new Expression(
                entry.roll().map(selection::worth),
                entry.phrase(),
                worth,
                entry.cost().with(Cost.NONE, worth.span()),
                entry.extent());
    }

    /** Raising any entry never lowers the kept total. */
    private Bounds bounds(Ranks ranks) {
        if (selection.counts()) {
            return selection.worth(faces()).times(ranks.count());
        }
        Seq<Bounds> each = entries.map(Expression::bounds);
        return new Bounds(
                kept(each.map(Bounds::min), ranks), kept(each.map(Bounds::max), ranks), each.forAll(Bounds::exact));
    }

    private static long kept(Seq<Long> values, Ranks ranks) {
        return values.sorted().slice(ranks.from(), ranks.to()).sum().longValue();
    }
}
