package io.github.hasard.edward.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

/** Choices whose right answer needs no search. */
class HeuristicTest {
    private static final Game<EdwardState, EdwardView> QUICK = EdwardI.contest().withOption("battles", "quick");

    @Test
    void inTheReleasedCampaignItFightsWhereAVictoryStillCounts() {
        assertThat(choice(EdwardI.campaign(), """
                {'phase': 'armies', 'realm': {'treasury': 600, 'provinces': [
                  {'region': 'france', 'hostile': true, 'wins': 2}, {'region': 'wales', 'hostile': true}]}}""")).isEqualTo("army france 0");
    }

    @Test
    void itBuysVeteransAndNoMoreMilitiaThanItMust() {
        var match = at(EdwardI.campaign(), "{'realm': {'provinces': [{'region': 'england', 'army': 500}]}}");
        while (match.state().battle().forAll(battle -> battle.card().isEmpty())) {
            match = match.play(match.ask(new Heuristic())).get();
        }
        Seq<String> bought = match.events()
                .filter(BattleEvent.UnitJoined.class::isInstance)
                .map(BattleEvent.UnitJoined.class::cast)
                .map(joined -> joined.side() + " " + joined.unit().troops().name());
        assertThat(bought)
                .contains("Edward household knights", "the opponent household knights")
                .noneMatch(name -> name.endsWith("militia"));
    }

    @Test
    void inTheLastSeasonEdwardGuardsTheVictoryThatARisingWouldErase() {
        var game = QUICK.withOption("position", Script.json("""
                {'realm': {'season': 10, 'base': 210, 'provinces': [{'region': 'france', 'hostile': true, 'wins': 2},
                  {'region': 'wales', 'wins': 2, 'winsInARow': 2}, {'region': 'scotland', 'wins': 2, 'winsInARow': 2}]}}"""));
        assertThat(Match.start(game, Seed.of(1)).ask(new Heuristic()).text())
                .isIn("garrison france 50", "garrison france 75");
    }

    @Test
    void inTheLastSeasonTheOpponentSpendsAllThatHeMay() {
        assertThat(choice(QUICK, """
                {'realm': {'season': 10, 'provinces': [{'region': 'france', 'army': 450, 'wins': 1},
                  {'region': 'wales', 'wins': 2}, {'region': 'scotland', 'wins': 2}]}, 'opposition': {'warChest': 100}}""")).isEqualTo("spend france 100");
    }

    @Test
    void theOpponentRestrainsTheOneRegionThatCouldGiveEdwardHisLastVictory() {
        assertThat(choice(QUICK, """
                {'phase': 'hostility', 'realm': {'season': 10, 'treasury': 800, 'provinces': [{'region': 'england', 'tax': 'half', 'hostilityModifier': -9},
                  {'region': 'france', 'wins': 1}, {'region': 'wales', 'wins': 2, 'winsInARow': 2},
                  {'region': 'scotland', 'wins': 2, 'winsInARow': 2}]}}""")).isEqualTo("restrain france");
    }

    private static String choice(Game<EdwardState, EdwardView> game, String position) {
        return at(game, position).ask(new Heuristic()).text();
    }

    private static Match<EdwardState, EdwardView> at(Game<EdwardState, EdwardView> game, String position) {
        return Match.start(game.withOption("position", Script.json(position)), Seed.of(1));
    }
}
