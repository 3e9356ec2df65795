package io.github.hasard.joan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.internal.game.FullBattle;
import io.github.hasard.joan.internal.rules.chinon.CourtTokens;
import io.github.hasard.joan.internal.rules.liberation.SiteTokens;
import io.github.hasard.joan.internal.show.SeatView;
import io.github.hasard.joan.internal.world.Secret;
import io.github.hasard.laws.LawViolation;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("whole-games")
class SecrecyTest {

    @ParameterizedTest
    @CsvSource({"chinon,4", "liberation,2"})
    void noSeatLearnsASecretAtAnyStepOfPlay(String name, int players) {
        var game = BattleLawsTest.GAMES
                .get(name)
                .get()
                .withOption("players", players)
                .withData(Json.parse("{\"scenario\": {\"rounds\": {\"count\": 2}}}", "short"));
        assertThat(Tables.laws(game).check(Seed.of(players), Bots.random()).isOver())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"chinon", "liberation"})
    @Tag("soak")
    void noSeatLearnsASecretAtAnyStepOfWholeGames(String name) {
        for (int seed = 0; seed < 20; seed++) {
            var game = BattleLawsTest.GAMES.get(name).get().withOption("players", seed % 2 == 0 ? 2 : 4);
            assertThat(Tables.laws(game)
                            .check(Seed.of(seed), seed % 4 < 2 ? Bots.random() : Bots.heuristic(game))
                            .isOver())
                    .isTrue();
        }
    }

    @Test
    void aViewThatShowsAnAllysAgentsBreaksTheLaw() {
        var leaky = leaking(JoanOfArc.chinon().withOption("players", 4), CourtTokens.class, 1);
        assertThatThrownBy(() -> Tables.laws(leaky).check(Seed.of(1), Bots.random()))
                .isInstanceOf(LawViolation.class)
                .hasMessageContaining("a secret shows in english-2's view");
    }

    @Test
    void aViewThatShowsJoansCellBreaksTheLaw() {
        var leaky = leaking(JoanOfArc.liberation(), SiteTokens.class, 0);
        assertThatThrownBy(() -> Tables.laws(leaky).check(Seed.of(1), Bots.random()))
                .isInstanceOf(LawViolation.class)
                .hasMessageContaining("a secret shows in french's view");
    }

    /** The game with one secret left whole in one seat's view, and imagined as it stands. */
    @SuppressWarnings("unchecked")
    private static Game<BattleState, BattleView> leaking(
            Game<BattleState, BattleView> game, Class<? extends Secret> secret, int to) {
        return (Game<BattleState, BattleView>) java.lang.reflect.Proxy.newProxyInstance(
                Game.class.getClassLoader(), new Class<?>[] {Game.class}, (proxy, method, arguments) -> {
                    Object answer = method.invoke(game, arguments);
                    if (answer instanceof SeatView view && view.seat().index() == to) {
                        return new SeatView(
                                view.seat(),
                                view.world()
                                        .with(Tables.world((BattleState) arguments[0])
                                                .note(secret)),
                                view.agenda());
                    } else if (method.getName().equals("imagine")
                            && arguments[0] instanceof SeatView view
                            && view.seat().index() == to) {
                        return new FullBattle(Position.of(
                                Tables.world((BattleState) answer)
                                        .with(view.world().note(secret)),
                                view.agenda()));
                    }
                    return answer;
                });
    }
}
