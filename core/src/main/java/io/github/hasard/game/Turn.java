package io.github.hasard.game;

import io.github.hasard.data.Names;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Roll;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/** What a state waits for: a seat's decision, chance, or nothing more. */
public sealed interface Turn {
    /**
     * A seat must choose. Who is asked is public; the moves are for that seat's eyes only.
     *
     * @param prompt what is being chosen, with no full stop
     * @param moves never empty, in a fixed order
     * @param openEnded whether {@code moves} is only a useful menu, and other legal moves are accepted too
     */
    record Decision(Seat seat, String prompt, Seq<Move> moves, boolean openEnded) implements Turn {
        public Decision {
            if (moves.isEmpty()) {
                throw new IllegalArgumentException("A decision needs at least one move: " + prompt);
            }
        }

        /** The listed move that a text {@link Names#same loosely} names. */
        public Option<Move> find(String text) {
            return Names.find(text, moves, Move::text);
        }
    }

    /**
     * Dice must be thrown or a card drawn. The roll may depend on secrets, such as what is left in a deck, so it is for
     * the referee's eyes.
     *
     * @param what what the roll decides, with no full stop
     */
    record Chance(String what, Roll<?> roll) implements Turn {
        /** Throws the dice. */
        public Outcome sample(RandomGenerator random) {
            return new Outcome(roll.cast(random));
        }

        /** Each distinct outcome, with its exact probability. */
        public Distribution<Outcome> odds() {
            return roll.outcomes().map(Outcome::new);
        }

        /** The outcome of real dice, given their faces in the order thrown, if it was possible. */
        public Either<Refusal, Outcome> read(String faces) {
            return roll.read(faces).bimap(cause -> new Refusal("impossible-roll", what + ": " + cause), Outcome::new);
        }
    }

    /** The game has ended. */
    record Over(Result result) implements Turn {}
}
