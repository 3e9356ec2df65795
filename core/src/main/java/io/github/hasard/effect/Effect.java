package io.github.hasard.effect;

import io.github.hasard.dice.Dice;
import io.github.hasard.game.Event;
import io.github.hasard.game.Result;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import java.util.ArrayList;

/**
 * A rule as plain data: a step that can be put into words. A game adds its own primitives by implementing this with
 * records; the methods here combine them. Sequence is associative and {@link #nothing} is its identity, by equality.
 *
 * @param <W> the game's world
 */
public interface Effect<W> extends Step<W> {
    /** What it does, as a clause with no capital or full stop. */
    String describe();

    /** This effect, and then another. */
    default Effect<W> andThen(Effect<W> next) {
        return sequence(Array.of(this, next));
    }

    /** The effect that changes nothing. */
    static <W> Effect<W> nothing() {
        return Sequence.empty();
    }

    /** Each effect in turn. */
    static <W> Effect<W> sequence(Iterable<? extends Effect<W>> effects) {
        var parts = new ArrayList<Effect<W>>();
        for (Effect<W> effect : effects) {
            if (effect instanceof Sequence<W> sequence) {
                sequence.parts().forEach(parts::add);
            } else {
                parts.add(effect);
            }
        }
        return parts.size() == 1 ? parts.get(0) : new Sequence<>(Array.ofAll(parts));
    }

    /** A roll, reported as {@link Rolled}, and what follows from its total. A plain number is not rolled or reported. */
    static <W> Effect<W> roll(String what, Dice dice, Sequel<W> sequel) {
        return dice.isCertain() ? sequel.after(dice.min()) : new RollThen<>(what, dice, sequel);
    }

    /** A choice among named options, each offered as a {@link Pick} in the map's order, and what follows from it. */
    static <W> Effect<W> choice(Chooser<W> chooser, String prompt, Map<String, Effect<W>> options) {
        return new Choice<>(chooser, prompt, options.toArray());
    }

    /** An effect that applies only if a condition holds when its turn comes. */
    static <W> Effect<W> when(Condition<W> condition, Effect<W> then) {
        return when(condition, then, nothing());
    }

    /** One effect or the other, as a condition stands when their turn comes. */
    static <W> Effect<W> when(Condition<W> condition, Effect<W> then, Effect<W> otherwise) {
        return new When<>(condition, then, otherwise);
    }

    /** An effect that only reports an event. */
    static <W> Effect<W> emit(Event event) {
        return new Emit<>(event);
    }

    /** An effect that ends the game. */
    static <W> Effect<W> end(Result result) {
        return new End<>(result);
    }
}
