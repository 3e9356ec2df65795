package io.github.hasard.tuning;

import io.github.hasard.bot.Arena;
import io.github.hasard.bot.Standings;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A trial of two sets of weights. */
@FunctionalInterface
public interface Contest {
    /** How much better the first did, from -1 to 1. */
    double play(Weights first, Weights second, Seed seed);

    /** The two bots play each other, for so many pairs of games. */
    static <V extends View> Contest selfPlay(Game<?, V> game, Function<Weights, Bot<? super V>> bots, int pairs) {
        return (first, second, seed) -> lead(play(game, bots.apply(first), bots.apply(second), pairs, seed), 0);
    }

    /** Each plays the same pairs of games against a rival that does not change. A draw counts as half a loss, or they would learn to stall. */
    static <V extends View> Contest against(
            Bot<? super V> rival, Game<?, V> game, Function<Weights, Bot<? super V>> bots, int pairs) {
        return (first, second, seed) -> (lead(play(game, bots.apply(first), rival, pairs, seed), -0.5)
                        - lead(play(game, bots.apply(second), rival, pairs, seed), -0.5))
                / 2;
    }

    /** The mean of several, so that the weights suit more than one scenario or rival. They are played side by side, and summed in order so that a seed repeats. */
    static Contest all(Contest... contests) {
        return (first, second, seed) -> Arrays.stream(IntStream.range(0, contests.length)
                        .parallel()
                        .mapToDouble(i -> contests[i].play(first, second, seed.branch(i)))
                        .toArray())
                .average()
                .orElseThrow();
    }

    private static double lead(Standings.Score score, double draw) {
        return (score.wins() + draw * score.draws() - score.losses()) / (score.wins() + score.draws() + score.losses());
    }

    /** A forfeit is a fault in the bot, and no evidence about its weights. */
    private static <V extends View> Standings.Score play(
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
        return standings.scores().head();
    }
}
