package io.github.hasard.edward.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardLaws;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Ledger;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.game.Estimate;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.github.hasard.laws.Laws;
import io.vavr.collection.Set;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("soak")
class SoakTest {
    private static final int EACH = 5000;

    private final Game<EdwardState, EdwardView> game = EdwardI.campaign();
    private final Laws<EdwardState, EdwardView> laws = EdwardLaws.of(game);

    @Test
    void randomPlayWinsUnderATenthAndMeetsEveryEvent() {
        int wins = 0;
        Set<String> events = TreeSet.empty();
        for (int seed = 0; seed < EACH; seed++) {
            var match = laws.soak(Seed.of(seed), Bots.random());
            Ledger.audit(match);
            wins += match.result().isWonBy(Side.EDWARD.seat()) ? 1 : 0;
            events = events.addAll(match.events()
                    .flatMap(event -> Option.when(
                            event instanceof BattleEvent.CardDrawn,
                            () -> ((BattleEvent.CardDrawn) event).card().event())));
        }
        System.out.println("Random play wins " + new Estimate(wins, EACH));
        assertThat(wins).isLessThan(EACH / 10);
        assertThat(events).hasSize(40);
    }

    @Test
    void theHeuristicsCampaignsKeepTheLawsAndHaveAboutTenBattles() {
        int wins = 0;
        int battles = 0;
        for (int seed = 0; seed < EACH; seed++) {
            var match = laws.soak(Seed.of(seed), Bots.heuristic(game));
            Ledger.audit(match);
            wins += match.result().isWonBy(Side.EDWARD.seat()) ? 1 : 0;
            battles += match.state().realm().battles();
        }
        System.out.println(
                "The heuristic wins " + new Estimate(wins, EACH) + " in " + (double) battles / EACH + " battles");
        assertThat(battles).isBetween(7 * EACH, 12 * EACH);
    }
}
