package io.github.hasard.tuning;

import io.github.hasard.bot.Arena;
import io.github.hasard.bot.Standings;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import java.util.function.Function;

/** A trial of two sets of weights. */
@FunctionalInterface
public interface Contest {
    /** How much better the first did, from -1 to 1. */
    double play(Weights first, Weights second, Seed seed);

    /** The two bots play each other, for so many pairs of games. */
    static <V extends View> Contest selfPlay(Game<?, V> game, Function<Weights, Bot<? super V>> bots, int pairs) {
        return (first, second, seed) -> lead(game, bots.apply(first), bots.apply(second), pairs, seed);
    }

    /** Each plays the same pairs of games against a rival that does not change. */
    static <V extends View> Contest against(
            Bot<? super V> rival, Game<?, V> game, Function<Weights, Bot<? super V>> bots, int pairs) {
        return (first, second, seed) ->
                (lead(game, bots.apply(first), rival, pairs, seed) - lead(game, bots.apply(second), rival, pairs, seed))
                        / 2;
    }

    /** The mean of several, so that the weights suit more than one scenario or rival. */
    static Contest all(Contest... contests) {
        return (first, second, seed) -> List.of(contests)
                .zipWithIndex((contest, i) -> contest.play(first, second, seed.branch(i)))
                .average()
                .get();
    }

    /** A forfeit is a fault in the bot, and no evidence about its weights. */
    private static <V extends View> double lead(
            Game<?, V> game, Bot<? super V> bot, Bot<? super V> rival, int pairs, Seed seed) {
        Standings standings = Arena.of(game, seed)
                .enter("tuned", bot)
                .enter("rival", rival)
                .onThreads(1)
                .paired()
                .play(2 * pairs);
        standings.bouts().find(bout -> bout.result().ending().equals("forfeit")).forEach(bout -> {
            throw new IllegalStateException(bout.result().summary());
        });
        Standings.Score score = standings.scores().head();
        return (score.wins() - score.losses()) / (2.0 * pairs);
    }
}
