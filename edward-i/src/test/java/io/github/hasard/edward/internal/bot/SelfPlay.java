package io.github.hasard.edward.internal.bot;

import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Side;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Estimate;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.vavr.collection.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Seeded games between two bots, with no record kept. */
final class SelfPlay {
    private SelfPlay() {}

    /** Plays a game, showing each transition to a watcher, and says whether Edward won. */
    static boolean play(
            Game<EdwardState, EdwardView> game,
            Bot<? super EdwardView> edward,
            Bot<? super EdwardView> opponent,
            long seed,
            Consumer<Transition<EdwardState>> watcher) {
        RandomGenerator dice = Seed.of(seed).branch(0).generator();
        RandomGenerator whims = Seed.of(seed).branch(1).generator();
        Transition<EdwardState> last = game.opening();
        while (true) {
            watcher.accept(last);
            EdwardState state = last.state();
            Turn turn = game.turn(state);
            if (turn instanceof Turn.Over over) {
                return over.result().isWonBy(Side.EDWARD.seat());
            }
            Bot<? super EdwardView> mover = opponent;
            if (turn instanceof Turn.Decision decision && decision.seat().index() == 0) {
                mover = edward;
            }
            Move move = turn instanceof Turn.Decision decision
                    ? mover.choose(game.view(state, decision.seat()), decision.moves(), whims)
                    : ((Turn.Chance) turn).sample(dice);
            last = game.play(state, move).get();
        }
    }

    /** The {@link #share}, which is also printed. */
    static double report(
            String what,
            Game<EdwardState, EdwardView> game,
            Bot<? super EdwardView> edward,
            Bot<? super EdwardView> opponent,
            int games) {
        double share = share(game, edward, opponent, games);
        System.out.println(what + ": Edward wins " + new Estimate((int) Math.round(share * games / 100), games));
        return share;
    }

    /** The percentage of some games that Edward wins. */
    static double share(
            Game<EdwardState, EdwardView> game,
            Bot<? super EdwardView> edward,
            Bot<? super EdwardView> opponent,
            int games) {
        return 100.0 * List.range(0, games).count(seed -> play(game, edward, opponent, seed, step -> {})) / games;
    }
}
