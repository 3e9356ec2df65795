package io.github.hasard.cli.python;

import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.cli.setup.Seating;
import io.github.hasard.data.Json;
import io.github.hasard.features.Features;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.ByteBuffer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Many matches of one game, which all take a step at once, on every core. Each depends only on its seed and actions. */
public final class Batch<S, V extends View> {
    /** The actions that are not moves: to leave a match as it is, and to start a new one from its seed. */
    static final int STAY = -1;

    static final int START = -2;

    /**
     * How a batch is to be played.
     *
     * @param actions the size of a page of moves; none for the features' own
     * @param bots the built-in bot of each seat or side that has one
     * @param learner whose view is shown at the end; none for the last seat to move
     * @param evaluate whether to give the game's estimate of how each seat stands
     */
    public record Terms(
            int games, Option<Integer> actions, Map<String, String> bots, Option<String> learner, boolean evaluate) {}

    /** One match, and what was last shown of it. */
    private final class Slot {
        private @Nullable Match<S, V> match;
        private Seat seat = game.seats().head();
        private Page page = Page.EMPTY;

        Match<S, V> match() {
            if (match == null) {
                throw new IllegalArgumentException("The game has not begun: call reset first.");
            }
            return match;
        }
    }

    private final Game<S, V> game;
    private final Features features;
    private final Seq<Option<Bot<? super V>>> bots;
    private final Option<Seat> learner;
    private final boolean evaluate;
    private final int actions;
    private final SharedArrays arrays;
    private final Seq<Slot> slots;

    /** @param memory gives so many bytes of zeros, which the caller can read and write too */
    public Batch(Game<S, V> game, Features features, Terms terms, IntFunction<ByteBuffer> memory) {
        Map<Seat, String> names = Seating.of(game, terms.bots());
        this.game = game;
        this.features = features;
        this.bots = game.seats().toArray().map(seat -> names.get(seat).map(name -> Catalogue.builtIn(game, name)));
        this.learner = terms.learner().map(game::seat);
        this.evaluate = terms.evaluate();
        this.actions = terms.actions().getOrElse(Math.max(2, features.moves().rows()));
        this.arrays = new SharedArrays(features, terms.games(), bots.size(), actions, memory);
        this.slots = Array.fill(terms.games(), () -> new Slot());
    }

    /** Each array's type, offset and shape, by name. */
    public Json plan() {
        return arrays.plan();
    }

    /** Takes the actions that are in the arrays, lets the bots reply, and writes what is then seen. */
    public void step() {
        int[] given = new int[slots.size()];
        arrays.actions.get(0, given);
        for (int i = 0; i < given.length; i++) {
            check(i, given[i]);
        }
        IntStream.range(0, given.length).parallel().forEach(i -> step(i, given[i]));
    }

    /** Plays a move by its text, which need not be a listed one. */
    void play(int index, String text) {
        settle(index, slots.get(index).match().play(text).getOrElseThrow(Illegal::new));
    }

    /** Writes what some seat sees, and changes nothing else. */
    void look(int index, String name) {
        Slot slot = slots.get(index);
        Seat seat = game.seat(name);
        arrays.put(index, features.observe(slot.match(), seat), seat.equals(slot.seat) ? slot.page : Page.EMPTY);
    }

    /** What each legal action does. */
    Seq<String> texts(int index) {
        Slot slot = slots.get(index);
        Page page = slot.page;
        Seq<String> texts =
                slot.match().moves().drop(page.first()).take(page.moves()).map(Move::text);
        return page.later() > 0 ? texts.append("(" + page.later() + " more)") : texts;
    }

    Match<S, V> match(int index) {
        return slots.get(index).match();
    }

    /** The view that was last shown. */
    V view(int index) {
        return match(index).view(slots.get(index).seat);
    }

    int size() {
        return slots.size();
    }

    private void check(int index, int action) {
        if (action < START || action >= slots.get(index).page.actions()) {
            throw new Illegal(new Refusal("illegal-move", "Action " + action + " is not legal in game " + index + "."));
        }
    }

    private void step(int index, int action) {
        Slot slot = slots.get(index);
        if (action == START) {
            slot.seat = game.seats().head();
            settle(index, Match.start(game, Seed.of(arrays.seeds.get(index))));
        } else if (action == slot.page.moves()) {
            show(index, slot.page.first() + action);
        } else if (action != STAY) {
            Move move = slot.match().moves().get(slot.page.first() + action);
            settle(
                    index,
                    slot.match()
                            .play(move)
                            .getOrElseThrow(why -> new IllegalStateException("A listed move was refused. " + why)));
        }
    }

    private void settle(int index, Match<S, V> played) {
        Match<S, V> match = played.playBots(seat -> bots.get(seat.index()));
        slots.get(index).match = match;
        show(index, 0);
        Option<Turn.Over> end = match.turn() instanceof Turn.Over over ? Option.some(over) : Option.none();
        arrays.over.put(index, (byte) (end.isEmpty() ? 0 : 1));
        for (Seat seat : game.seats()) {
            int at = index * bots.size() + seat.index();
            double worth = end.isEmpty() ? 0.5 : end.get().result().worthTo(seat);
            arrays.outcome.put(at, (float) (2 * worth - 1));
            if (evaluate) {
                double estimate =
                        end.isEmpty() ? game.evaluate(match.state(), seat).orElse(worth) : worth;
                arrays.evaluation.put(at, (float) estimate);
            }
        }
    }

    private void show(int index, int firstMove) {
        Slot slot = slots.get(index);
        Match<S, V> match = slot.match();
        if (match.turn() instanceof Turn.Decision due) {
            slot.seat = due.seat();
            slot.page = Page.from(firstMove, due.moves().size(), actions);
        } else {
            slot.seat = learner.getOrElse(slot.seat);
            slot.page = Page.EMPTY;
        }
        arrays.put(index, features.observe(match, slot.seat), slot.page);
        arrays.seat.put(index, slot.seat.index());
        arrays.later.put(index, slot.page.later());
    }
}
