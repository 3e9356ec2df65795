package io.github.hasard.effect;

import io.vavr.control.Option;
import java.util.List;
import java.util.function.Predicate;

/**
 * The lower part of an agenda, which notes whether it is read. If it is not, what the steps above it did would be the
 * same above any other. A few {@link #find} tests are answered in advance, and do not count as reading.
 */
@SuppressWarnings("ReferenceEquality") // A fence is told by reference, as comparing would read it.
final class Fence<W> extends Agenda<W> {
    /** More would be lambdas that are made afresh at each call, and never met twice. */
    private static final int MOST_TESTS = 4;

    private final Agenda<W> hidden;
    private final List<Predicate<? super Step<W>>> tests;
    private final List<Option<Step<W>>> found;
    private volatile boolean read;

    /**
     * @param tests those that have been met so far, which the fences of one explorer share and add to
     * @param found the answers to the first so many of them
     */
    Fence(Agenda<W> hidden, List<Predicate<? super Step<W>>> tests, List<Option<Step<W>>> found) {
        super(null, null);
        this.hidden = hidden;
        this.tests = tests;
        this.found = found;
    }

    int answers() {
        return found.size();
    }

    /** Whether it has been read since this was last asked. */
    boolean wasRead() {
        if (!read) {
            return false;
        }
        read = false;
        return true;
    }

    /** An agenda with other steps in place of this fence. One that has ended the game has no fence. */
    Agenda<W> replaced(Agenda<W> agenda, Agenda<W> below) {
        return agenda == this ? below : agenda.isEmpty() ? agenda : agenda.topOnto(replaced(agenda.rest(), below));
    }

    @Override
    public Option<Step<W>> find(Predicate<? super Step<W>> test) {
        int index = tests.indexOf(test);
        if (index >= 0 && index < found.size()) {
            return found.get(index);
        }
        if (index < 0 && tests.size() < MOST_TESTS) {
            tests.add(test);
        }
        return reading().find(test);
    }

    @Override
    public boolean isEmpty() {
        return reading().isEmpty();
    }

    @Override
    public Step<W> top() {
        return reading().top();
    }

    @Override
    public Agenda<W> rest() {
        return reading().rest();
    }

    private Agenda<W> reading() {
        read = true;
        return hidden;
    }
}
