package io.github.hasard.effect;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * All the hooks of a game, by moment: what its rules raise their moments on. Hooks cannot be compared, so a world that
 * holds these must be told apart by what they were made from, its set-up.
 *
 * <p>A game keeps its world to itself, and exports a read-only face that the world implements. Effects written for the
 * face then run on the world as they are.
 *
 * @param <W> the game's world
 */
public final class Hooks<W> {
    private final Seq<Hook<W>> all;

    /** A hash table that is mostly empty: the moments that are heard, and at the same index the hooks of each. */
    private final @Nullable Class<?>[] moments;

    private final Hook<W>[][] waiting;

    @SuppressWarnings("unchecked") // The arrays hold only hooks from the list.
    private Hooks(Seq<Hook<W>> all) {
        this.all = all;
        this.moments = new Class<?>[8 * Integer.highestOneBit(all.size() + 1)];
        this.waiting = (Hook<W>[][]) new Hook<?>[moments.length][];
        Arrays.fill(waiting, new Hook<?>[0]);
        for (Hook<W> hook : all) {
            int index = indexOf(hook.moment());
            moments[index] = hook.moment();
            waiting[index] = Arrays.copyOf(waiting[index], waiting[index].length + 1);
            waiting[index][waiting[index].length - 1] = hook;
        }
    }

    /** No hooks. */
    public static <W> Hooks<W> none() {
        return new Hooks<>(Array.empty());
    }

    /** These and some that were written for the world, or for a face of it. */
    @SuppressWarnings("unchecked") // A face cannot make a world, so its effects return the one that they are given.
    public Hooks<W> plus(Iterable<? extends Hook<? super W>> more) {
        return new Hooks<>(all.appendAll(Array.ofAll(more).map(hook -> (Hook<W>) hook)));
    }

    /** One of a game's own effects, typed by the face of its world, to be exported as a primitive. */
    @SuppressWarnings("unchecked") // The only value of the face that an effect is ever given is the world.
    public static <F, W extends F> Effect<F> forFace(Effect<W> primitive) {
        return (Effect<F>) primitive;
    }

    /** An effect written for the face, such as a user gives to a primitive, typed by the world. */
    @SuppressWarnings("unchecked") // As in plus.
    public static <F, W extends F> Effect<W> forWorld(Effect<F> effect) {
        return (Effect<W>) effect;
    }

    /** Every hook, in order. */
    public Seq<Hook<W>> all() {
        return all;
    }

    /** Whether any hook waits for a moment. Ask first where making the moment would slow play. */
    public boolean hears(Class<?> moment) {
        return moments[indexOf(moment)] != null;
    }

    /** Queues each hook's answer to a moment, and says whether there was any: at some moments, an answer replaces the usual rule. */
    public boolean raise(W world, Object moment, Flow<W> flow) {
        boolean answered = false;
        for (Hook<W> hook : waitingFor(moment)) {
            Effect<W> answer = hook.effect(world, moment);
            if (!isNothing(answer)) {
                flow.then(answer);
                answered = true;
            }
        }
        return answered;
    }

    /** The first answer to a moment at which only one thing can happen; with none, the usual step. */
    public Step<W> instead(W world, Object moment, Step<W> usual) {
        for (Hook<W> hook : waitingFor(moment)) {
            Effect<W> answer = hook.effect(world, moment);
            if (!isNothing(answer)) {
                return answer;
            }
        }
        return usual;
    }

    /** Queues each hook's answer to a moment. */
    public void tell(W world, Object moment, Flow<W> flow) {
        var unused = raise(world, moment, flow);
    }

    /** The sum of the hooks' numbers for a moment. */
    public int sum(W world, Object moment) {
        int sum = 0;
        for (Hook<W> hook : waitingFor(moment)) {
            sum += hook.number(world, moment);
        }
        return sum;
    }

    private Hook<W>[] waitingFor(Object moment) {
        return waiting[indexOf(moment.getClass())];
    }

    /** An empty place for a moment that nobody hears, where no hook waits. */
    private int indexOf(Class<?> moment) {
        int index = moment.hashCode() & (moments.length - 1);
        while (moments[index] != moment && moments[index] != null) {
            index = (index + 1) & (moments.length - 1);
        }
        return index;
    }

    private static boolean isNothing(Effect<?> answer) {
        return answer instanceof Sequence<?> sequence && sequence.parts().isEmpty();
    }
}
