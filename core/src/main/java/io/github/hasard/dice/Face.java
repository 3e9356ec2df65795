package io.github.hasard.dice;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** A face or a card, with the word that players type for it. Ordered naturally if it can be, and then by label. */
record Face<F>(F value, String label) implements Comparable<Face<F>> {
    static String defaultLabel(Object value) {
        String text = value.toString();
        return value instanceof Enum<?>
                ? text.toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-')
                : text;
    }

    /** Labels the values, in order, refusing labels that could not be typed or told apart. */
    static <F> List<Face<F>> labelled(Iterable<F> values, Function<? super F, String> labeller) {
        Map<String, F> owners = new HashMap<>();
        List<Face<F>> faces = new ArrayList<>();
        for (F value : values) {
            Face<F> face = labelled(value, labeller.apply(value));
            F owner = owners.putIfAbsent(folded(face.label), value);
            if (owner != null && !owner.equals(value)) {
                throw face.clash();
            }
            faces.add(face);
        }
        return faces;
    }

    static <F> Face<F> labelled(F value, String label) {
        boolean typeable = !label.isEmpty();
        for (int i = 0; i < label.length(); i++) {
            typeable &= !separates(label.charAt(i));
        }
        if (!typeable) {
            throw new DiceException("The label " + Text.quote(label)
                    + " must be one word, with no spaces or commas. Pass a function that labels each face.");
        }
        return new Face<>(value, label);
    }

    static boolean separates(char c) {
        return c == ',' || Text.isSpace(c);
    }

    /** The form in which labels are compared. */
    static String folded(String label) {
        return label.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    static <F> Seq<F> values(List<Face<F>> faces) {
        List<F> values = new ArrayList<>(faces.size());
        for (Face<F> face : faces) {
            values.add(face.value);
        }
        return Array.ofAll(values);
    }

    DiceException clash() {
        return new DiceException("Two different faces have the label " + Text.quote(label) + ", ignoring case.");
    }

    @Override
    public int compareTo(Face<F> other) {
        int natural = Order.natural(value, other.value);
        return natural != 0 ? natural : label.compareTo(other.label);
    }
}
