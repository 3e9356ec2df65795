package io.github.hasard.laws;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** One seeded game under examination, and the step that a failure is blamed on. */
final class Trial<S, V extends View> {
    private final Game<S, V> game;
    private final Seed seed;
    private final RandomGenerator random;
    private int step;

    Trial(Game<S, V> game, Seed seed) {
        this.game = game;
        this.seed = seed;
        this.random = seed.branch(-1).generator();
    }

    Game<S, V> game() {
        return game;
    }

    RandomGenerator random() {
        return random;
    }

    void at(int step) {
        this.step = step;
    }

    void require(boolean holds, Law law, Supplier<String> fault) {
        if (!holds) {
            throw new LawViolation(
                    law,
                    law + " broken in " + game.id() + ", seed " + seed.text() + ", step " + step + ": " + fault.get());
        }
    }

    /** Plays one step at a time, so that even endless dice are caught. */
    Match<S, V> play(Bot<? super V> bot, Seq<Laws.Invariant<S>> invariants) {
        RandomGenerator dice = seed.branch(-2).generator();
        Match<S, V> match = Match.startWithRealDice(game).withRealDice(seed);
        S before = match.state();
        while (true) {
            at(match.length());
            for (Laws.Invariant<S> invariant : invariants) {
                require(invariant.holds().test(before, match.state()), Law.INVARIANT, invariant::name);
            }
            if (match.isOver()) {
                return match;
            }
            require(step < game.stepLimit(), Law.ENDING, () -> "the game outlasts its limit of steps");
            Move move = match.turn() instanceof Turn.Chance chance ? chance.sample(dice) : match.ask(bot);
            var next = match.play(move);
            require(next.isRight(), Law.MOVES, () -> move.text() + " is refused: " + next.getLeft());
            before = match.state();
            match = next.get();
        }
    }

    /** A legal move or outcome, at random. */
    Move anyMove(Turn turn) {
        return turn instanceof Turn.Decision decision
                ? decision.moves().get(random.nextInt(decision.moves().size()))
                : ((Turn.Chance) turn).sample(random);
    }

    /** A turn as a value that can be compared, which a roll is not. */
    static Object signature(Turn turn) {
        return turn instanceof Turn.Chance chance ? chance.what() + " " + chance.roll() : turn;
    }
}
