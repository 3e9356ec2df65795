package io.github.hasard.edward.internal.world.field;

import io.github.hasard.edward.field.Modifier;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Adds up what modifies a roll. Like a {@code StringBuilder}, it changes as it is used. */
public final class Modifiers {
    private final ByConstant<Modifier.Reason> usual;
    private final boolean listing;
    private List<Modifier> latestFirst = List.empty();
    private int total;

    private Modifiers(Field field, boolean listing) {
        this.usual = field.figures().modifiers();
        this.listing = listing;
    }

    /** One that keeps each reason, to be reported. */
    public static Modifiers listed(Field field) {
        return new Modifiers(field, true);
    }

    /** One that keeps only the total, for a bot that weighs many rolls. */
    public static Modifiers summed(Field field) {
        return new Modifiers(field, false);
    }

    public void add(Modifier.Reason reason, int by) {
        total += by;
        if (listing && by != 0) {
            latestFirst = latestFirst.prepend(new Modifier(reason, by));
        }
    }

    /** Adds the data's figure for a reason, if it applies. */
    public void addIf(Modifier.Reason reason, boolean applies) {
        if (applies) {
            add(reason, usual.of(reason));
        }
    }

    public int total() {
        return total;
    }

    public Seq<Modifier> list() {
        return latestFirst.reverse();
    }
}
