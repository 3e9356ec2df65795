package io.github.hasard.effect;

import io.github.hasard.game.Event;
import io.github.hasard.game.Result;
import io.github.hasard.game.Turn;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where a running step reports what happened and what follows. It lives for one transition: never keep it.
 *
 * @param <W> the game's world
 */
public final class Flow<W> {
    static final int MOST_STEPS = 1_000_000;
    private static final Object[] NONE = {};

    private Agenda<W> agenda;
    /** The first step that is queued, and the first event, are kept apart, since often there is no other. */
    private @Nullable Step<W> first;

    private Object[] queued = NONE;
    private int queuedCount;
    private @Nullable Event firstEvent;
    private Object[] events = NONE;
    private int eventCount;
    private @Nullable Pause<W> pause;
    private @Nullable Turn turn;
    private @Nullable Result result;

    Flow(Agenda<W> agenda) {
        this.agenda = agenda;
    }

    /** Queues a step. Those that one step queues run in the order given, before all that was pending. */
    public void then(Step<W> step) {
        if (first == null) {
            first = step;
            return;
        }
        queued = room(queued, queuedCount);
        queued[queuedCount++] = step;
    }

    /** Reports that something happened. {@link Event#seenBy} decides who learns of it. */
    public void emit(Event event) {
        if (firstEvent == null) {
            firstEvent = event;
            return;
        }
        events = room(events, eventCount);
        events[eventCount++] = event;
    }

    /** Ends the game once the running step returns. Nothing pending or queued runs, and the first result stands. */
    public void end(Result result) {
        if (this.result == null) {
            this.result = result;
        }
    }

    /**
     * Cuts an action or a phase short: drops pending steps down to the first that {@code kept} accepts. Steps that the
     * running step has queued are not affected.
     */
    public void skipTo(Predicate<? super Step<W>> kept) {
        while (!kept.test(agenda.top())) {
            agenda = agenda.rest();
        }
    }

    /**
     * Takes the next pending step off the agenda, for what it holds. A roll that has no need of an earlier result can
     * leave it waiting there, and exact odds then work the roll out once and not for each such result.
     *
     * @throws ClassCastException if that step is of another class
     */
    public <T extends Step<W>> T take(Class<T> type) {
        T step = type.cast(agenda.top());
        agenda = agenda.rest();
        return step;
    }

    void pause(Pause<W> pause, Turn turn) {
        this.pause = pause;
        this.turn = turn;
    }

    /** Runs the agenda in a loop, so that no chain of steps can overflow the stack. */
    Position<W> run(W from) {
        W world = from;
        for (int steps = 0; steps < MOST_STEPS; steps++) {
            Position<W> resting = resting(world);
            if (resting != null) {
                return resting;
            }
            world = next().run(world, this);
        }
        throw endless(agenda);
    }

    static IllegalStateException endless(Object where) {
        return new IllegalStateException(
                "The rules ran " + MOST_STEPS + " steps with no choice, roll or end: " + where);
    }

    /** The position, if a step has paused play or ended it. */
    @Nullable
    Position<W> resting(W world) {
        if (result != null) {
            var end = new End<W>(result);
            return new Position<>(world, Agenda.of(end), end, new Turn.Over(result));
        }
        return pause != null && turn != null ? new Position<>(world, agenda.push(pause), pause, turn) : null;
    }

    /** All that is now pending, the queued steps first. */
    Agenda<W> pending() {
        Step<W> step = first;
        if (step != null) {
            unqueue();
            agenda = agenda.push(step);
        }
        return agenda;
    }

    Seq<Event> events() {
        List<Event> inOrder = List.empty();
        for (int i = eventCount - 1; i >= 0; i--) {
            inOrder = inOrder.prepend((Event) events[i]);
        }
        return firstEvent == null ? inOrder : inOrder.prepend(firstEvent);
    }

    private Step<W> next() {
        Step<W> step = first;
        if (step != null) {
            unqueue();
            return step;
        }
        Step<W> top = agenda.top();
        agenda = agenda.rest();
        return top;
    }

    /** Empties the queue: all but its first step go on the agenda. */
    @SuppressWarnings("unchecked") // Only then() writes to the queue.
    private void unqueue() {
        first = null;
        while (queuedCount > 0) {
            agenda = agenda.push((Step<W>) queued[--queuedCount]);
        }
    }

    private static Object[] room(Object[] items, int count) {
        return count < items.length ? items : count == 0 ? new Object[4] : Arrays.copyOf(items, count * 2);
    }
}
