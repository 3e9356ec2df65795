package io.github.hasard.effect;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * An immutable stack of pending steps, equal by value. An interrupt is a step pushed on top.
 *
 * @param <W> the game's world
 */
public final class Agenda<W> {
    private final @Nullable Step<W> top;
    private final @Nullable Agenda<W> rest;

    private Agenda(@Nullable Step<W> top, @Nullable Agenda<W> rest) {
        this.top = top;
        this.rest = rest;
    }

    /** No steps. */
    public static <W> Agenda<W> empty() {
        return new Agenda<>(null, null);
    }

    /** Steps in the order in which they will run. */
    @SafeVarargs
    public static <W> Agenda<W> of(Step<W>... steps) {
        Agenda<W> agenda = empty();
        for (int i = steps.length - 1; i >= 0; i--) {
            agenda = agenda.push(steps[i]);
        }
        return agenda;
    }

    /** This agenda with a step that runs before all the others. */
    public Agenda<W> push(Step<W> step) {
        return new Agenda<>(step, this);
    }

    /** Whether no step is pending. */
    public boolean isEmpty() {
        return top == null;
    }

    /** The next step to run. */
    public Step<W> top() {
        if (top == null) {
            throw new NoSuchElementException("The agenda ran out before a step ended the game.");
        }
        return top;
    }

    /** The steps below the top one; empty stays empty. */
    public Agenda<W> rest() {
        return rest == null ? this : rest;
    }

    /** The steps in the order in which they will run. */
    public Seq<Step<W>> steps() {
        List<Step<W>> reversed = List.empty();
        for (Agenda<W> at = this; !at.isEmpty(); at = at.rest()) {
            reversed = reversed.prepend(at.top());
        }
        return reversed.reverse();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Agendas of one game share their tails, which need no comparing.
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Agenda<?> that)) {
            return false;
        }
        Agenda<?> mine = this;
        Agenda<?> theirs = that;
        while (mine != theirs && !mine.isEmpty() && !theirs.isEmpty()) {
            if (!mine.top().equals(theirs.top())) {
                return false;
            }
            mine = mine.rest();
            theirs = theirs.rest();
        }
        return mine.isEmpty() == theirs.isEmpty();
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (Agenda<W> at = this; !at.isEmpty(); at = at.rest()) {
            hash = 31 * hash + at.top().hashCode();
        }
        return hash;
    }

    @Override
    public String toString() {
        return steps().mkString("[", ", ", "]");
    }
}
