package io.github.hasard.laws;

import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.HashSet;

/** The laws of moves and purity, at one state. */
final class TurnChecks<S, V extends View> {

    private static final int STRANGERS = 8;

    private final Trial<S, V> trial;
    private final Game<S, V> game;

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
            new DescriptionChecks<>(trial, state, decision).check();
        } else if (turn instanceof Turn.Chance chance) {
            new ChanceChecks<>(trial, state, chance).check();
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
}
