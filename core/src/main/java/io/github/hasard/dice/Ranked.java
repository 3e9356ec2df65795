package io.github.hasard.dice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;

/**
 * Any rolls, sorted by their results, and the total worth of those at some ranks. It serves where {@link Total} cannot:
 * unlike dice, values far apart, dice dropped from both ends, and a worth that does not rise with the face.
 */
final class Ranked extends Roll<Integer> {
    private final List<Roll<Integer>> rolls;
    private final Ranks ascending;
    private final IntUnaryOperator worth;

    /** Equal rolls cost less than unlike ones. */
    Ranked(List<Roll<Integer>> rolls, Ranks ascending, IntUnaryOperator worth) {
        this.rolls = rolls;
        this.ascending = ascending;
        this.worth = worth;
    }

    /** The ranks as the walk meets them. It begins at the end where more are dropped, so its totals stay few for longer. */
    static Ranks asWalked(Ranks ascending, int thrown) {
        return ascending.from() >= thrown - ascending.to() ? ascending : ascending.reversed(thrown);
    }

    @Override
    Integer resolve(Source source) {
        int[] values = new int[rolls.size()];
        Arrays.setAll(values, i -> rolls.get(i).resolve(source));
        Arrays.sort(values);
        return Arrays.stream(values, ascending.from(), ascending.to())
                .map(worth)
                .sum();
    }

    @Override
    public Distribution<Integer> distribution() {
        return walk().distribution().map(end -> (int) end.total());
    }

    @Override
    Distribution<Traced<Integer>> traced() {
        return walk().traced().map(way -> way.with((int) way.result().total()));
    }

    private FaceWalk<Integer, Ranks.Partial> walk() {
        Map<Roll<Integer>, FaceWalk.Group<Integer>> alike = new LinkedHashMap<>();
        for (int i = 0; i < rolls.size(); i++) {
            alike.computeIfAbsent(rolls.get(i), key -> new FaceWalk.Group<>(true))
                    .positions
                    .add(i);
        }
        NavigableSet<Integer> values = new TreeSet<>();
        alike.forEach((roll, group) -> {
            Distribution<Traced<Integer>> ways = roll.traced();
            for (int i = 0; i < ways.size(); i++) {
                values.add(ways.outcomeAt(i).result());
                group.shows(
                        ways.outcomeAt(i).result(),
                        ways.weightAt(i),
                        ways.outcomeAt(i).trace());
            }
        });
        Ranks ranks = asWalked(ascending, rolls.size());
        return new FaceWalk<>(
                new ArrayList<>(alike.values()),
                new ArrayList<>(ranks.equals(ascending) ? values : values.descendingSet()),
                Ranks.Partial.NONE,
                (before, value, count, none) -> ranks.after(before, count, worth.applyAsInt(value)));
    }

    @Override
    public boolean isCertain() {
        return rolls.stream().allMatch(Roll::isCertain);
    }

    @Override
    public String toString() {
        return ascending.count() + " of " + rolls;
    }
}
