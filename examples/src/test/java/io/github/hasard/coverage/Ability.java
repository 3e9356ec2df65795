package io.github.hasard.coverage;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/**
 * A skill or trait. Most work in silence, so one has come up only if a match goes otherwise when its moves and dice are
 * played again with the ability struck out of the data.
 */
final class Ability {
    private static final int MOST_TRIALS = 600;

    private final String kind;
    private final String key;
    private final UnaryOperator<Json> strikeOut;
    private Game<?, ?> lastGame;
    private Game<?, ?> without;
    private int trials;

    Ability(String kind, String key, UnaryOperator<Json> strikeOut) {
        this.kind = kind;
        this.key = key;
        this.strikeOut = strikeOut;
    }

    String key() {
        return key;
    }

    /** Tries a match in which somebody had the ability. */
    void weigh(Match<?, ?> match, Census census) {
        if (census.hasSeen(kind, key) || trials++ >= MOST_TRIALS) {
            return;
        }
        Game<?, ?> game = match.game();
        if (!game.equals(lastGame)) {
            lastGame = game;
            without = game.with(
                    game.setup().withData(new Data(strikeOut.apply(game.data().json()))));
        }
        if (goesOtherwise(match, without)) {
            census.saw(kind, key);
        }
    }

    private static <S, V extends View, T> boolean goesOtherwise(Match<S, V> match, Game<T, ?> other) {
        S was = match.game().start();
        T is = other.start();
        for (Ply<S> ply : match.history()) {
            T at = is;
            Option<Transition<T>> next = other.parse(at, ply.move().text())
                    .flatMap(move -> other.play(at, move))
                    .toOption();
            if (next.isEmpty()
                    || !texts(next.get()).equals(texts(ply.transition()))
                    || !menu(match.game().turn(was)).equals(menu(other.turn(at)))) {
                return true;
            }
            was = ply.transition().state();
            is = next.get().state();
        }
        return false;
    }

    private static Seq<String> texts(Transition<?> transition) {
        return transition.events().map(Event::text);
    }

    private static Seq<Move> menu(Turn turn) {
        return turn instanceof Turn.Decision decision ? decision.moves() : Vector.empty();
    }
}
