package io.github.hasard.laws;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Outcome;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The laws of moves, chance and purity, at one state. */
final class TurnChecks<S, V extends View> {
    private static final int SAMPLES = 600;
    private static final int STRANGERS = 8;

    private final Trial<S, V> trial;
    private final Game<S, V> game;
    private final Set<String> rollsSampled = new HashSet<>();
    private Seq<Move> strangers = Vector.empty();

    TurnChecks(Trial<S, V> trial) {
        this.trial = trial;
        this.game = trial.game();
    }

    /** Some moves from earlier decisions, to try where they may not belong. */
    Seq<Move> strangers() {
        return strangers;
    }

    void check(S state) {
        int hash = state.hashCode();
        Turn turn = game.turn(state);
        if (turn instanceof Turn.Decision decision) {
            listed(state, decision);
        } else if (turn instanceof Turn.Chance chance) {
            chance(state, chance);
        }
        unlisted(state, turn);
        if (!(turn instanceof Turn.Over)) {
            Move move = trial.anyMove(turn);
            trial.require(
                    game.play(state, move).equals(game.play(state, move)),
                    Law.PURITY,
                    () -> move.text() + " gives unequal transitions when played twice");
            if (turn instanceof Turn.Decision) {
                strangers = strangers.prepend(move).take(STRANGERS);
            }
        }
        trial.require(hash == state.hashCode(), Law.PURITY, () -> "playing from a state changed it");
    }

    private void listed(S state, Turn.Decision decision) {
        var texts = new HashSet<String>();
        for (Move move : decision.moves()) {
            String text = move.text();
            trial.require(texts.add(text), Law.MOVES, () -> "two moves have the text " + text);
            trial.require(game.parse(state, text).contains(move), Law.MOVES, () -> text + " does not parse back");
            var played = game.play(state, move);
            trial.require(played.isRight(), Law.MOVES, () -> text + " is listed but refused: " + played.getLeft());
        }
    }

    private void unlisted(S state, Turn turn) {
        for (Move move : strangers) {
            boolean allowed =
                    turn instanceof Turn.Decision decision && (decision.moves().contains(move) || decision.openEnded());
            boolean refused = game.play(state, move).isLeft();
            trial.require(allowed || refused, Law.MOVES, () -> move.text() + " is accepted but not listed");
        }
        record Nonsense(String text) implements Move {}
        var nonsense = new Nonsense("no such move");
        trial.require(
                game.play(state, nonsense).isLeft()
                        && game.parse(state, nonsense.text()).isLeft(),
                Law.MOVES,
                () -> "nonsense is accepted as a move");
    }

    private void chance(S state, Turn.Chance chance) {
        Outcome sampled = chance.sample(trial.random());
        trial.require(
                game.parse(state, sampled.text()).contains(sampled),
                Law.CHANCE,
                () -> sampled.text() + " does not parse back");
        if (!rollsSampled.add(chance.roll().toString())) {
            return;
        }
        Distribution<Outcome> odds = chance.odds();
        Fraction sum =
                odds.outcomes().foldLeft(Fraction.ZERO, (total, outcome) -> total.plus(odds.probability(outcome)));
        trial.require(sum.equals(Fraction.ONE), Law.CHANCE, () -> chance.what() + " has weights that sum to " + sum);
        Map<Object, Integer> seen = new HashMap<>();
        for (int i = 0; i < SAMPLES; i++) {
            seen.merge(chance.roll().sample(trial.random()), 1, Integer::sum);
        }
        odds.forEach((outcome, probability) -> {
            Integer count = seen.remove(outcome.thrown().result());
            double expected = SAMPLES * probability.doubleValue();
            // Six deviations and a margin for rare outcomes: honest dice fail less than once in a billion.
            trial.require(
                    Math.abs((count == null ? 0 : count) - expected) <= 6 * Math.sqrt(expected) + 8,
                    Law.CHANCE,
                    () -> outcome.text() + " came up " + count + " times in " + SAMPLES + ", at odds of "
                            + probability);
        });
        trial.require(seen.isEmpty(), Law.CHANCE, () -> chance.what() + " gave results that its odds rule out");
    }
}
