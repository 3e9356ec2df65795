package io.github.hasard.effect;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.game.Move;
import io.github.hasard.game.Outcome;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Turn;
import io.vavr.control.Either;

/**
 * A step at which dice are thrown or a card is drawn. A roll that needs no dice is settled without a pause.
 *
 * @param <W> the game's world
 * @param <T> the roll's result
 */
public interface Rolling<W, T> extends Pause<W> {
    /** What the roll decides, with no full stop. */
    String what(W world);

    /** The dice to throw or the deck to draw from. */
    Roll<T> roll(W world);

    /** Applies the result. The world may depend on that alone: the faces are there to be reported in events. */
    W settle(W world, Throw<T> thrown, Flow<W> flow);

    @Override
    default W run(W world, Flow<W> flow) {
        Roll<T> roll = roll(world);
        if (roll.isCertain()) {
            return settle(world, roll.read("").get(), flow);
        }
        flow.pause(this, new Turn.Chance(what(world), roll));
        return world;
    }

    @Override
    default Either<Refusal, Move> parse(W world, Turn turn, String text) {
        return Either.narrow(((Turn.Chance) turn).read(text));
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A throw of this very roll was possible; any other is read again.
    default Either<Refusal, Move> accept(W world, Turn turn, Move move) {
        var chance = (Turn.Chance) turn;
        if (!(move instanceof Outcome outcome)) {
            return Either.left(new Refusal("chance-turn", chance.what() + " is decided by " + chance.roll() + "."));
        }
        return outcome.thrown().roll() == chance.roll() ? Either.right(move) : parse(world, turn, move.text());
    }

    @Override
    @SuppressWarnings("unchecked") // accept() lets through only throws of this step's roll.
    default W resume(W world, Move move, Flow<W> flow) {
        return settle(world, (Throw<T>) ((Outcome) move).thrown(), flow);
    }
}
