package io.github.hasard.edward.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardLaws;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Encounter;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Generators;
import io.github.hasard.edward.Ledger;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.vavr.collection.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LawsTest extends Generators {
    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "1", tries = 6, shrinking = ShrinkingMode.OFF)
    void randomCampaignsKeepTheLaws(@ForAll long seed, @ForAll boolean onTable) {
        var game = onTable ? EdwardI.tableCampaign() : EdwardI.campaign();
        Ledger.audit(EdwardLaws.of(game).every(2).check(Seed.of(seed), Bots.random()));
    }

    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "2", tries = 4, shrinking = ShrinkingMode.OFF)
    void purposefulCampaignsKeepTheLaws(@ForAll long seed) {
        var game = EdwardI.campaign();
        Ledger.audit(EdwardLaws.of(game).check(Seed.of(seed), Bots.heuristic(game)));
    }

    @Tag("whole-games")
    @ParameterizedTest
    @ValueSource(strings = {"3S", "JH"})
    void theCardsWithSecretsKeepTheLaws(String card) {
        var game = only(Field.usual(), Card.parse(card));
        List.range(0, 4)
                .forEach(seed -> assertThat(EdwardLaws.of(game)
                                .check(Seed.of(seed), Bots.random())
                                .state()
                                .briefing())
                        .isNotEmpty());
    }

    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "3", tries = 20)
    void anyBattleKeepsTheLaws(@ForAll("encounters") Encounter encounter) {
        // A full deck seldom gives a card with a secret, so a second draw is from those alone.
        Realm secretive = encounter
                .realm()
                .withRemovedCards(Card.PACK.reject(card -> List.of("J", "3S").contains(card.event())));
        for (Encounter each : List.of(encounter, encounter.with(encounter.edward(), encounter.opponent(), secretive))) {
            Ledger.audit(EdwardLaws.of(each.game()).check(Seed.of(each.seed()), Bots.random()));
        }
    }

    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "4", tries = 10)
    void aCampaignUnderAnyOptionsKeepsTheLawsAndItsAccounts(@ForAll("campaigns") Campaign campaign) {
        Ledger.audit(EdwardLaws.of(campaign.game()).every(4).check(Seed.of(campaign.seed()), Bots.random()));
    }

    private static Game<EdwardState, EdwardView> only(Field field, Card card) {
        return field.with("realm", "{'removedCards': " + Json.of(Card.PACK.remove(card)) + "}")
                .in(card.suit());
    }
}
