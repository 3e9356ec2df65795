package io.github.hasard.effect;

import static java.util.Objects.requireNonNull;

import io.github.hasard.chain.Chain;
import io.github.hasard.chain.Shares;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Roll;
import io.github.hasard.effect.Junction.Known;
import io.github.hasard.game.Inquiry;
import io.github.hasard.game.Move;
import io.github.hasard.game.Outcome;
import io.github.hasard.game.Turn;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Exact odds from a game's own steps, without playing the same thing twice.
 *
 * <p>What a step and its descendants do seldom depends on the steps that wait beneath it. So each pause is played
 * apart, above a {@link Fence}, once for each world, and its odds serve for every agenda on which it turns up. Should a
 * rule, a policy or the test of being done read past the fence, that way leaves the fenced run unfinished, and goes on
 * above the real steps. The odds are therefore always those of plain enumeration.
 */
@SuppressWarnings("ReferenceEquality") // Tails of agendas, and worlds that no step has changed, are told by reference.
final class Explorer<W, S> {
    /** Each fenced run inside another takes some of the stack. */
    private static final int DEEPEST = 50;

    /** This many outcomes that are reused, or pauses that pass by themselves, count as one step of the budget. */
    private static final int CHEAP_STEPS = 8;

    /** So many of them cost nothing, so that a small budget counts moves and outcomes alone. */
    private static final int FREE_STEPS = 10_000;

    /** Roughly what a junction takes, with its steps and its place in a chain. */
    private static final int JUNCTION_BYTES = 450;

    /** Roughly what a world adds to the one before it. */
    private static final int WORLD_BYTES = 750;

    /** A pause in a world, and all that is known of the steps beneath it. */
    private record Entry<W>(int world, Step<W> pause, List<Option<Step<W>>> found) {}

    private final Inquiry<S> inquiry;
    private final Function<Position<W>, S> wrap;

    // The maps are only ever looked up, so their order is never seen.
    private final Map<W, Known<W>> worlds = new HashMap<>();
    private final IdentityHashMap<Roll<?>, Shares<Outcome>> rolls = new IdentityHashMap<>();
    private final Map<Entry<W>, Run> runs = new HashMap<>();

    /** A policy may look ahead on threads of its own. */
    private final List<Predicate<? super Step<W>>> tests = new CopyOnWriteArrayList<>();

    /** The last kind of forced step to read a fence. It is not tried there again. */
    private Class<?> reader = Void.class;

    private int cheapSteps = -FREE_STEPS;

    Explorer(Inquiry<S> inquiry, Function<Position<W>, S> wrap) {
        this.inquiry = inquiry;
        this.wrap = wrap;
    }

    Distribution<S> endings(Position<W> start) {
        // Its fence is on no agenda, so nothing stops it.
        var whole = new Run(new Fence<>(Agenda.empty(), tests, List.of()), 0);
        return Chain.ends(whole.at(known(start.world()), start, start.agenda().rest()), whole::next, this::grown)
                .map(end -> wrap.apply(requireNonNull(end.resting)))
                .distribution();
    }

    private Known<W> known(W world) {
        var fresh = new Known<>(world, worlds.size());
        Known<W> earlier = worlds.putIfAbsent(world, fresh);
        if (earlier != null) {
            return earlier;
        }
        inquiry.hold(WORLD_BYTES);
        return fresh;
    }

    private Known<W> known(W world, Known<W> before) {
        return world == before.world() ? before : known(world);
    }

    private void grown() {
        inquiry.hold(JUNCTION_BYTES);
    }

    private void spendCheaply(int steps) {
        cheapSteps += steps;
        if (cheapSteps >= CHEAP_STEPS) {
            inquiry.spend(cheapSteps / CHEAP_STEPS);
            cheapSteps %= CHEAP_STEPS;
        }
    }

    /** One chain: the whole forecast, or all that follows from one pause above a fence. */
    private final class Run {
        private final Fence<W> fence;
        private final int depth;
        private @Nullable Shares<Junction<W>> ends;

        Run(Fence<W> fence, int depth) {
            this.fence = fence;
            this.depth = depth;
        }

        /** What follows a junction; null if this run can take it no further. */
        @Nullable
        Shares<Junction<W>> next(Junction<W> at) {
            if (at.agenda == fence) {
                return null;
            }
            // Most choices pass by themselves, so one is played apart only once it has paused.
            Shares<Junction<W>> shared = at.apart && Nature.of(at.agenda.top()) == Nature.CHANCE ? shared(at) : null;
            return shared != null ? shared : played(at);
        }

        /** What follows a pause, by a run of its own; null if it must be played in this one. */
        private @Nullable Shares<Junction<W>> shared(Junction<W> at) {
            Run apart = depth < DEEPEST ? apart(at, at.agenda.rest()) : null;
            // A run that has no ends yet is one that this is a part of.
            if (apart == null || apart.ends == null) {
                return null;
            }
            spendCheaply(apart.ends.size());
            return apart.ends.map(end -> resumed(end, apart.fence, at));
        }

        private Run apart(Junction<W> at, Agenda<W> below) {
            var found = new ArrayList<Option<Step<W>>>(tests.size());
            for (int i = 0; i < (depth == 0 ? tests.size() : fence.answers()); i++) {
                found.add(below.find(tests.get(i)));
            }
            var entry = new Entry<>(at.known.number(), at.agenda.top(), found);
            Run run = runs.get(entry);
            if (run == null) {
                run = new Run(new Fence<>(below, tests, found), depth + 1);
                runs.put(entry, run);
                Agenda<W> alone = at.agenda.topOnto(run.fence);
                run.ends = Chain.ends(
                        new Junction<>(
                                at.known,
                                alone,
                                run.fence,
                                run.fence,
                                at.resting == null ? null : at.resting.on(alone)),
                        run::next,
                        Explorer.this::grown);
                // Whatever read through its fence to this one was thrown away.
                var unused = fence.wasRead();
            }
            return run;
        }

        /** An end of a fenced run, put back above the steps that the fence stood for. */
        private Junction<W> resumed(Junction<W> end, Fence<W> inner, Junction<W> from) {
            Agenda<W> below = from.agenda.rest();
            Position<W> resting = end.resting;
            if (resting != null) {
                return at(
                        known(resting.world(), end.known), resting.on(inner.replaced(resting.agenda(), below)), below);
            }
            return forced(
                    end.known,
                    end.known.world(),
                    inner.replaced(end.agenda, below),
                    end.agenda == inner ? from.floor : below);
        }

        private @Nullable Shares<Junction<W>> played(Junction<W> at) {
            Position<W> position = at.resting;
            if (position == null) {
                var flow = new Flow<>(at.agenda.rest());
                W world = at.agenda.top().run(at.known.world(), flow);
                if (fence.wasRead()) {
                    reader = at.agenda.top().getClass();
                    return null;
                }
                position = flow.resting(world);
                if (position == null) {
                    spendCheaply(1);
                    return Shares.certain(forced(at.known, world, flow.pending(), at.floor));
                }
                at.resting = position;
            }
            S state = wrap.apply(position);
            boolean done = inquiry.isDone(state);
            if (fence.wasRead() || done) {
                return null;
            }
            Shares<Junction<W>> shared = at.apart && position.turn() instanceof Turn.Decision ? shared(at) : null;
            if (shared != null) {
                at.resting = null;
                return shared;
            }
            Shares<? extends Move> moves = position.turn() instanceof Turn.Chance chance
                    ? rolls.computeIfAbsent(chance.roll(), fresh -> Shares.of(inquiry.odds(chance)))
                    : Shares.certain(position.accept(inquiry.choice(state))
                            .getOrElseThrow(
                                    refusal -> new IllegalArgumentException("The move is refused. " + refusal)));
            inquiry.spend(moves.size());
            var next = new Object[moves.size()];
            for (int i = 0; i < next.length; i++) {
                var flow = new Flow<>(position.agenda().rest());
                W world = position.resume(moves.get(i), flow);
                if (fence.wasRead()) {
                    return null;
                }
                next[i] = after(at.known, world, flow, at.floor);
            }
            // Only an end needs its position, whose list of moves takes room.
            at.resting = null;
            return moves.with(next);
        }

        private Junction<W> after(Known<W> before, W world, Flow<W> flow, Agenda<W> floor) {
            Position<W> resting = flow.resting(world);
            return resting == null
                    ? forced(before, world, flow.pending(), floor)
                    : at(known(world, before), resting, floor);
        }

        /** Runs the steps that are no pauses, up to the next that is, or to one that reads the fence. */
        private Junction<W> forced(Known<W> before, W from, Agenda<W> steps, Agenda<W> floor) {
            W world = from;
            Agenda<W> agenda = steps;
            for (int count = 0; agenda != fence && Nature.of(agenda.top()) == Nature.FORCED; count++) {
                if (count == Flow.MOST_STEPS) {
                    throw Flow.endless(agenda);
                } else if (agenda.rest() == fence && agenda.top().getClass() == reader) {
                    break;
                }
                var flow = new Flow<>(agenda.rest());
                W next = agenda.top().run(world, flow);
                if (fence.wasRead()) {
                    break;
                }
                world = next;
                Position<W> resting = flow.resting(world);
                if (resting != null) {
                    return at(known(world, before), resting, floor);
                }
                agenda = flow.pending();
            }
            return new Junction<>(known(world, before), agenda, floor, fence, null);
        }

        private Junction<W> at(Known<W> known, Position<W> position, Agenda<W> floor) {
            return new Junction<>(known, position.agenda(), floor, fence, position);
        }
    }
}
