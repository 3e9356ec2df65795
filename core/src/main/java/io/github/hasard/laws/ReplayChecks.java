package io.github.hasard.laws;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Ply;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The law of replay, on a finished match. */
final class ReplayChecks<S, V extends View> {
    private final Trial<S, V> trial;
    private final Game<S, V> game;

    ReplayChecks(Trial<S, V> trial) {
        this.trial = trial;
        this.game = trial.game();
    }

    void check(Match<S, V> match, Bot<? super V> bot) {
        GameRecord record = GameRecord.fromJson(Json.parse(match.record().toString(), "record"));
        Seq<Ply<S>> played = match.history();
        try {
            Seq<Ply<S>> replayed = record.replay(game).history();
            trial.require(replayed.size() == played.size(), Law.REPLAY, () -> "the record has another length");
            for (int step = 0; step < played.size(); step++) {
                trial.at(step + 1);
                same(played.get(step), replayed.get(step));
            }
        } catch (DataException e) {
            trial.require(false, Law.REPLAY, () -> "the record does not replay: " + e.getMessage());
        }
        Match<S, V> again = trial.play(bot, List.empty());
        trial.require(
                again.record().equals(record)
                        && again.events().map(Event::text).equals(match.events().map(Event::text)),
                Law.REPLAY,
                () -> "the same seed gives another game");
    }

    private void same(Ply<S> played, Ply<S> replayed) {
        S one = played.transition().state();
        S other = replayed.transition().state();
        trial.require(
                played.transition().equals(replayed.transition()) && one.hashCode() == other.hashCode(),
                Law.REPLAY,
                () -> "replaying " + played.move().text() + " gives another state or other events");
        trial.require(
                Trial.signature(game.turn(one)).equals(Trial.signature(game.turn(other))),
                Law.PURITY,
                () -> "equal states have different turns");
    }
}
