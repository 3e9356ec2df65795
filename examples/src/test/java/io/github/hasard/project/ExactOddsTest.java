package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Forecast;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Odds;
import io.github.hasard.game.Seed;
import io.github.hasard.game.TooManyOutcomesException;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The games' short way to exact odds, against playing every outcome in every state. */
class ExactOddsTest {
    static Seq<String> games() {
        // Its default report calls for no roll.
        return Catalogue.games().map(Game::id).remove("un-pour-tous/aftermath");
    }

    @ParameterizedTest
    @MethodSource("games")
    void exactOddsAreThoseOfPlainEnumeration(String id) {
        assertThat(compare(Catalogue.game(id), 1, 4, 400)).isPositive();
    }

    @Tag("soak")
    @ParameterizedTest
    @MethodSource("games")
    void theyAreSoInLargerActionsToo(String id) {
        int compared = List.range(2, 4)
                .map(seed -> compare(Catalogue.game(id), seed, 60, 10_000))
                .sum()
                .intValue();
        System.out.println(id + ": " + compared + " forecasts equal plain enumeration.");
        assertThat(compared).isPositive();
    }

    /** Compares from some of the states in the middle of a game's actions, and says how many were within the budget. */
    private static <S, V extends View> int compare(Game<S, V> game, int seed, int actions, int budget) {
        Seq<S> states = Match.start(game, Seed.of(seed))
                .playOut(Bots.heuristic(game))
                .history()
                .map(ply -> ply.transition().state())
                .toArray();
        Seq<S> starts = states.reject(game::isSettled);
        // The last policy reads the action under way, and so the steps that wait beneath its decision.
        Seq<Bot<? super V>> policies =
                List.of(Bots.heuristic(game), (Bot<View>) (view, moves, random) -> moves.head(), (Bot<View>)
                        (view, moves, random) -> moves.get(Math.floorMod(
                                view.bareScene().action().toString().hashCode(), moves.size())));
        int compared = 0;
        for (S start : starts.grouped(starts.size() / actions + 1).map(Seq::head)) {
            for (Bot<? super V> policy : policies) {
                Odds<S> expected;
                try {
                    expected = Forecast.of(plain(game))
                            .withPolicy(policy)
                            .withBudget(budget)
                            .from(start);
                } catch (TooManyOutcomesException | IllegalArgumentException tooLargeOrCircular) {
                    continue;
                }
                assertThat(Forecast.of(game).withPolicy(policy).from(start).equals(expected))
                        .as("from %s", start)
                        .isTrue();
                compared++;
            }
        }
        return compared;
    }

    @SuppressWarnings("unchecked")
    private static <S, V extends View> Game<S, V> plain(Game<S, V> game) {
        return (Game<S, V>) Proxy.newProxyInstance(
                Game.class.getClassLoader(),
                new Class<?>[] {Game.class},
                (proxy, method, args) -> method.getName().equals("endings")
                        ? InvocationHandler.invokeDefault(proxy, method, args)
                        : method.invoke(game, args));
    }
}
