package io.github.hasard.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.random.RandomGenerator;

/** One iteration of a search: down the tree, on to the horizon, and back with the value. */
final class Playout<S, V extends View> {
    /** In decisions. Past it, the game's own estimate stands in for the result once the action in hand is resolved. */
    private static final int HORIZON = 20;

    private record Visit(Branch branch, Seat mover) {}

    private final Game<S, V> game;
    private final Seed dice;
    private final RandomGenerator choices;
    private final ArrayList<Visit> path = new ArrayList<>();
    private S state;
    private int rolls;

    /** Playouts with one seed get the same nth roll, so that they differ by their moves and not by luck. */
    Playout(Game<S, V> game, S imagined, Seed seed) {
        this.game = game;
        this.state = imagined;
        this.dice = seed.branch(0);
        this.choices = seed.branch(1).generator();
    }

    /** The value, for the seat, of playing {@code first}. */
    double run(Move first, Branch tree, Seat seat) {
        play(first);
        path.add(new Visit(tree, seat));
        Branch at = tree;
        for (int decisions = 0;
                game.turn(state) instanceof Turn.Decision decision && !isFarEnough(decisions, seat);
                decisions++) {
            Move move = usual(decision);
            if (!at.isNew()) {
                move = at.select(decision.moves(), move, choices);
                at = at.child(move);
                path.add(new Visit(at, decision.seat()));
            }
            play(move);
        }
        double[] values = game.seats().toJavaStream().mapToDouble(this::value).toArray();
        path.forEach(visit -> visit.branch().record(values[visit.mover().index()]));
        return values[seat.index()];
    }

    private boolean isFarEnough(int decisions, Seat seat) {
        return decisions >= HORIZON
                && game.isSettled(state)
                && game.evaluate(state, seat).isPresent();
    }

    private Move usual(Turn.Decision decision) {
        Option<Bot<V>> heuristic = game.heuristic();
        return heuristic.isEmpty()
                ? decision.moves().get(choices.nextInt(decision.moves().size()))
                : heuristic.get().choose(game.view(state, decision.seat()), decision.moves(), choices);
    }

    private void play(Move move) {
        state = game.play(state, move).get().state();
        while (game.turn(state) instanceof Turn.Chance chance) {
            state = game.play(state, chance.sample(dice.branch(rolls++).generator()))
                    .get()
                    .state();
        }
    }

    private double value(Seat seat) {
        if (game.turn(state) instanceof Turn.Over over) {
            return over.result().worthTo(seat);
        }
        return game.evaluate(state, seat).orElse(0.5);
    }
}
