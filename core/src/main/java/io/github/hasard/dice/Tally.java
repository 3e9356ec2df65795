package io.github.hasard.dice;

import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a pool showed, without regard to order or to which die showed it. Equal by value.
 *
 * @param <F> the type of the faces
 */
public final class Tally<F> {
    private final List<Face<F>> shown;

    Tally(List<Face<F>> shown) {
        this.shown = shown;
    }

    /** How many dice showed this face. */
    public int count(F face) {
        return occurrences(face);
    }

    /** How many dice were thrown. */
    public int size() {
        return shown.size();
    }

    /** One face for each die, repeats included: in natural order if they are comparable, and otherwise by label. */
    public Seq<F> faces() {
        return Face.values(sorted());
    }

    Tally<F> plus(Tally<F> other) {
        List<Face<F>> both = new ArrayList<>(size() + other.size());
        both.addAll(shown);
        both.addAll(other.shown);
        return new Tally<>(both);
    }

    private int occurrences(Object face) {
        int count = 0;
        for (int i = 0; i < shown.size(); i++) {
            count += shown.get(i).value().equals(face) ? 1 : 0;
        }
        return count;
    }

    private List<Face<F>> sorted() {
        List<Face<F>> sorted = new ArrayList<>(shown);
        Collections.sort(sorted);
        return sorted;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Tally<?> that) || size() != that.size()) {
            return false;
        }
        List<F> checked = new ArrayList<>();
        for (Face<F> face : shown) {
            if (!checked.contains(face.value())) {
                if (occurrences(face.value()) != that.occurrences(face.value())) {
                    return false;
                }
                checked.add(face.value());
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (Face<F> face : shown) {
            // Scrambled before they are added, or all tallies of numbers with one total would collide.
            int mixed = (face.value().hashCode() + 1) * 0x9E3779B9;
            mixed = (mixed ^ (mixed >>> 15)) * 0x85EBCA6B;
            hash += mixed ^ (mixed >>> 13);
        }
        return hash;
    }

    /** As in "[kill, kill, shield]". */
    @Override
    public String toString() {
        return sorted().stream().map(Face::label).collect(Collectors.joining(", ", "[", "]"));
    }
}
