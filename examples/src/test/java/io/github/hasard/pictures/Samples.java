package io.github.hasard.pictures;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Predicate;

/** Positions from games between bots. */
final class Samples {
    private Samples() {}

    static <S, V extends View> Match<S, V> match(Game<S, V> game, long seed) {
        return Match.start(game, Seed.of(seed)).playOut(Bots.random());
    }

    /** The first position of a game between heuristic bots that passes a test. */
    static <S, V extends View> Match<S, V> until(Game<S, V> game, long seed, Predicate<Match<S, V>> reached) {
        Match<S, V> match = Match.start(game, Seed.of(seed));
        while (!reached.test(match)) {
            match = match.play(match.ask(Bots.heuristic(game))).get();
        }
        return match;
    }

    /** Every seat's view of the opening, of the end, and of moments evenly spread between. */
    static <S, V extends View> Seq<V> views(Game<S, V> game, long seed, int moments) {
        Seq<S> states =
                match(game, seed).history().map(ply -> ply.transition().state()).prepend(game.start());
        return List.rangeClosed(0, moments)
                .map(i -> i * (states.size() - 1) / moments)
                .distinct()
                .flatMap(i -> game.seats().map(seat -> game.view(states.get(i), seat)));
    }
}
