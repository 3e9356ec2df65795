package io.github.hasard.dice;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One die, with any faces. Equal by name, faces and labels.
 *
 * @param <F> the type of the faces
 */
public final class Die<F> extends Roll<F> {
    /** The ordinary die. */
    public static final Die<Integer> D6 = new Die<>(new Sides.Numbered(6), new int[0]);

    final Sides<F> sides;

    /** For each side, the first side that shows the same face. Empty for a numbered die, whose sides all differ. */
    private final int[] firstAlike;

    private final int hash;

    private Die(Sides<F> sides, int[] firstAlike) {
        this.sides = sides;
        this.firstAlike = firstAlike;
        this.hash = 31 * sides.size() + (isNumbered() ? 0 : sides.name().hashCode());
    }

    /**
     * A die numbered from 1. {@code d(66)} has 66 sides, unlike the notation's {@code D66}.
     *
     * @throws DiceException unless it has at least one side
     */
    public static Die<Integer> d(int sides) {
        if (sides < 1) {
            throw new DiceException("A die needs at least one side, not " + sides + ".");
        }
        return sides == 6 ? D6 : new Die<>(new Sides.Numbered(sides), new int[0]);
    }

    /**
     * A die with these faces; one listed twice is twice as likely. A face's label is its {@code toString()}, which for
     * an enum is put in lower case with hyphens for underscores and spaces.
     *
     * @throws DiceException if there are no faces, or the labels are not distinct single words
     */
    public static <F> Die<F> of(String name, Iterable<F> faces) {
        return of(name, faces, Face::defaultLabel);
    }

    /**
     * A die with these faces, labelled by a function.
     *
     * @throws DiceException if there are no faces, a label is empty or has a space or a comma, or different faces have
     *     labels that differ only in case or not at all
     */
    public static <F> Die<F> of(String name, Iterable<F> faces, Function<? super F, String> labeller) {
        List<Face<F>> labelled = Face.labelled(faces, labeller);
        if (labelled.isEmpty()) {
            throw new DiceException("The die " + Text.quote(name) + " has no faces.");
        }
        return of(new Sides.Listed<>(name, labelled));
    }

    /** A die of the notation with these numbers on it, of which there is at least one. */
    static Die<Integer> signed(String name, List<Integer> faces) {
        return of(new Sides.Signed(new Sides.Listed<>(name, Face.labelled(faces, String::valueOf))));
    }

    private static <F> Die<F> of(Sides<F> sides) {
        Map<F, Integer> firstSides = new HashMap<>();
        int[] firstAlike = new int[sides.size()];
        for (int side = 0; side < firstAlike.length; side++) {
            Integer earlier = firstSides.putIfAbsent(sides.face(side).value(), side);
            firstAlike[side] = earlier == null ? side : earlier;
        }
        return new Die<>(sides, firstAlike);
    }

    /** What players call it: "d6", "red". */
    public String name() {
        return sides.name();
    }

    /** The face on each side, in order, repeats included. */
    public Seq<F> faces() {
        Counting.checkListing(sides.size(), 1);
        return Array.tabulate(sides.size(), this::value);
    }

    /** A pool of {@code n} of these dice, which may be none. */
    public Pool<F> times(int n) {
        return Pool.<F>empty().plus(this, n);
    }

    @Override
    public boolean isCertain() {
        return false;
    }

    @Override
    F resolve(Source source) {
        return value(source.pick(sides));
    }

    @Override
    Distribution<Traced<F>> traced() {
        List<Kind<F>> kinds = kinds();
        List<Traced<F>> ways = new ArrayList<>(kinds.size());
        Weights weights = new Weights(kinds.size());
        for (Kind<F> kind : kinds) {
            weights.add(ways.size(), kind.weight());
            ways.add(new Traced<>(kind.face().value(), kind.trace()));
        }
        return Distribution.ofDistinct(ways, weights);
    }

    /** A distinct face, the first side that shows it, and how many do. */
    record Kind<F>(Face<F> face, int side, int weight) {
        Trace trace() {
            return out -> out.accept(side);
        }
    }

    List<Kind<F>> kinds() {
        Counting.checkListing(sides.size(), 1);
        int[] weights = new int[sides.size()];
        for (int side = 0; side < weights.length; side++) {
            weights[firstAlike(side)]++;
        }
        List<Kind<F>> kinds = new ArrayList<>();
        for (int side = 0; side < weights.length; side++) {
            if (weights[side] > 0) {
                kinds.add(new Kind<>(sides.face(side), side, weights[side]));
            }
        }
        return kinds;
    }

    F value(int side) {
        return sides.face(side).value();
    }

    int firstAlike(int side) {
        return isNumbered() ? side : firstAlike[side];
    }

    /** As in "2d6" or "2 red". */
    String describe(int count) {
        return count + (isNumbered() ? "" : " ") + name();
    }

    private boolean isNumbered() {
        return firstAlike.length == 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Die<?> that && hash == that.hash && sides.equals(that.sides));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return name();
    }
}
