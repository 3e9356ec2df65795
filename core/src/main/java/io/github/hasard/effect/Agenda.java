package io.github.hasard.effect;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable stack of pending steps, equal by value. An interrupt is a step pushed on top.
 *
 * @param <W> the game's world
 */
public class Agenda<W> {
    private final @Nullable Step<W> top;
    private final @Nullable Agenda<W> rest;

    /** That of the top step, or 0 until it is wanted. */
    private int topHash;

    Agenda(@Nullable Step<W> top, @Nullable Agenda<W> rest) {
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

    /**
     * The first pending step that passes a test. Give a constant test, and prefer this to a loop: exact odds then share
     * their work between agendas that give the same answer.
     */
    public Option<Step<W>> find(Predicate<? super Step<W>> test) {
        Agenda<W> at = this;
        for (; !(at instanceof Fence) && !at.isEmpty(); at = at.rest()) {
            if (test.test(at.top())) {
                return Option.some(at.top());
            }
        }
        return at instanceof Fence ? at.find(test) : Option.none();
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
            hash = 31 * hash + at.topHash();
        }
        return hash;
    }

    @Override
    public String toString() {
        return steps().mkString("[", ", ", "]");
    }

    /** Its top step alone, above others. */
    Agenda<W> topOnto(Agenda<W> below) {
        Agenda<W> moved = below.push(top());
        moved.topHash = topHash;
        return moved;
    }

    int topHash() {
        int known = topHash;
        if (known == 0) {
            known = top().hashCode();
            topHash = known;
        }
        return known;
    }
}
