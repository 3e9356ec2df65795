package io.github.hasard.edward.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.Generators;
import io.github.hasard.edward.internal.game.State;
import io.github.hasard.edward.internal.world.CardCondition;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class EffectsInWordsTest {
    @Test
    void everyConditionOfEveryCardSaysWhatItDoes() {
        Seq<Seq<CardCondition>> cards = Generators.FIGURES.cards().values();

        assertThat(cards).hasSize(40).noneMatch(Seq::isEmpty);
        assertThat(cards.flatMap(card -> card)
                        .map(condition -> condition.effect().describe()))
                .allSatisfy(EffectsInWordsTest::assertClause);
    }

    @Test
    void everyRuleAtWhichACampaignRestsOrThatItHasPendingSaysWhatItDoes() {
        var game = EdwardI.campaign();
        var states = Match.start(game, Seed.of(1))
                .playOut(Bots.heuristic(game))
                .history()
                .map(ply -> ply.transition().state());
        Seq<Step<World>> steps = states.flatMap(
                        state -> State.of(state).position().agenda().steps())
                .distinctBy(Object::getClass);

        assertThat(steps.map(step -> step.getClass().getSimpleName()))
                .contains("Taxes", "Hostility", "Attrition", "LeaderQuality", "QuickResult", "Reckoning");
        for (Step<World> step : steps) {
            if (step instanceof Effect<World> effect) {
                assertClause(effect.describe());
            } else {
                // The order of play, and the picks that an effect breaks into.
                assertThat(step.getClass().getSimpleName())
                        .isIn("NextBattle", "EventPhase", "Leave", "Join", "PickStand", "PickKnights", "Allot");
            }
        }
    }

    private static void assertClause(String words) {
        assertThat(words).matches("\\S+ .*[^.]").isNotEqualTo("nothing happens").doesNotContain("[", "_", "%s", "%n");
    }
}
