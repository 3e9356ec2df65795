package io.github.hasard.laws;

import io.github.hasard.features.Features;
import io.github.hasard.features.Observation;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.List;

/** The laws of secrecy and imagining, at one state. */
final class SecrecyChecks<S, V extends View> {
    /** So many that even a secret of one chance in twenty is all but sure to show. */
    private static final int IMAGININGS = 500;

    private final Trial<S, V> trial;
    private final Game<S, V> game;
    private final Disguise<S> disguise;
    private final Features features;

    SecrecyChecks(Trial<S, V> trial, Disguise<S> disguise, Features features) {
        this.features = features;
        this.trial = trial;
        this.game = trial.game();
        this.disguise = disguise;
    }

    void check(S state, Seq<Move> strangers) {
        Turn turn = game.turn(state);
        for (Seat seat : game.viewers()) {
            V view = game.view(state, seat);
            S imagined = game.imagine(view, trial.random());
            trial.require(
                    game.view(imagined, seat).equals(view),
                    Law.IMAGINING,
                    () -> "a state imagined by " + seat + " has another view");
            S disguised = disguise.apply(state, seat, trial.random());
            if (!disguised.equals(state)) {
                twins(state, disguised, seat, strangers);
            }
            if (!imagined.equals(state)) {
                twins(state, imagined, seat, strangers);
            }
            if (!imagined.equals(state) || !disguised.equals(state)) {
                varies(view, imagined);
            }
            if (!(turn instanceof Turn.Over)) {
                silent(seat, game.play(state, trial.anyMove(turn)), game.play(state, trial.anyMove(turn)));
            }
        }
    }

    private void varies(V view, S first) {
        boolean varied = false;
        for (int i = 0; i < IMAGININGS && !varied; i++) {
            varied = !game.imagine(view, trial.random()).equals(first);
        }
        trial.require(varied, Law.IMAGINING, () -> view.seat() + " always imagines the same secrets");
    }

    /** Two states that differ only in what the seat cannot know. */
    private void twins(S one, S other, Seat seat, Seq<Move> strangers) {
        V view = game.view(one, seat);
        V otherView = game.view(other, seat);
        same(view, otherView, seat, "view");
        same(view.toJson().toString(), otherView.toJson().toString(), seat, "view as JSON");
        same(view.board(), otherView.board(), seat, "board");
        same(view.bareScene(), otherView.bareScene(), seat, "bare scene");
        same(view.scene(), otherView.scene(), seat, "scene");
        // Odds, hints and forks are all worked out from imagined states.
        Seed seed = Seed.of(trial.random().nextLong());
        same(
                game.imagine(view, seed.generator()),
                game.imagine(otherView, seed.generator()),
                seat,
                "imagined states, and so its odds");
        if (game.hasSpectator()) {
            same(
                    game.view(one, Seat.SPECTATOR),
                    game.view(other, Seat.SPECTATOR),
                    seat,
                    "knowledge of the spectator's view");
        }
        Turn turn = game.turn(one);
        same(shown(turn, seat), shown(game.turn(other), seat), seat, "turn");
        if (turn instanceof Turn.Decision decision && decision.seat().equals(seat)) {
            same(game.question(one), game.question(other), seat, "decision as data");
            same(game.templates(one), game.templates(other), seat, "open-ended moves");
            for (Move move : strangers) {
                same(refusal(one, move), refusal(other, move), seat, "refusal of " + move.text());
                same(game.parse(one, move.text()), game.parse(other, move.text()), seat, "reading of " + move.text());
            }
        }
        same(observed(one, seat), observed(other, seat), seat, "features");
        if (!(turn instanceof Turn.Over)) {
            Move move = trial.anyMove(turn);
            silent(seat, game.play(one, move), game.play(other, move));
        }
    }

    /** When a seat's view cannot tell two new states apart, neither may the events that led to them. */
    private void silent(Seat seat, Either<Refusal, Transition<S>> one, Either<Refusal, Transition<S>> other) {
        if (one.isLeft() || other.isLeft()) {
            return;
        }
        S first = one.get().state();
        S second = other.get().state();
        if (!first.equals(second) && game.view(first, seat).equals(game.view(second, seat))) {
            same(one.get().eventsSeenBy(seat), other.get().eventsSeenBy(seat), seat, "events");
            same(shown(game.turn(first), seat), shown(game.turn(second), seat), seat, "next turn");
        }
    }

    private Observation observed(S state, Seat seat) {
        V view = game.view(state, seat);
        return game.turn(state) instanceof Turn.Decision decision
                        && decision.seat().equals(seat)
                ? features.observe(view, game.question(state), decision.moves().asJava())
                : features.observe(view, Option.none(), List.of());
    }

    private Option<Refusal> refusal(S state, Move move) {
        return game.play(state, move).swap().toOption();
    }

    private static Object shown(Turn turn, Seat seat) {
        if (turn instanceof Turn.Decision decision && !decision.seat().equals(seat)) {
            return decision.seat();
        }
        return turn instanceof Turn.Chance chance ? chance.what() : turn;
    }

    private void same(Object one, Object other, Seat seat, String what) {
        trial.require(
                one.equals(other),
                Law.SECRECY,
                () -> "a secret shows in " + seat + "'s " + what + ":\n" + one + "\n" + other);
    }
}
