package io.github.hasard.joan.internal.rules.cards;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Event;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class LegendCardsTest {

    private static Scene holding(String card) {
        return Scene.field()
                .french("talbot-1@b")
                .english("dummy@c")
                .holding(card)
                .give(0, 2, Resource.LEGEND);
    }

    @Test
    void aCardCostsItsLegendTokensAndIsDiscarded() {
        Scene scene = holding("tireless").play("legend tireless");
        assertThat(List.of(Resource.LEGEND, Resource.CARDS, Resource.REACTIVATION)
                        .map(kind -> scene.stock(0, kind)))
                .containsExactly(0, 0, 4);
        assertThat(holding("tireless").give(0, -1, Resource.LEGEND).refusal("legend tireless"))
                .isEqualTo("too-dear");
        assertThat(holding("tireless").refusal("legend miracle")).isEqualTo("not-in-hand");
    }

    @Test
    void aPlayerPlaysTwoCardsATurnAtMost() {
        Scene scene = holding("ambush")
                .holding("old-campaigner")
                .holding("providence")
                .play("legend ambush; legend old-campaigner");
        assertThat(scene.refusal("legend providence")).isEqualTo("not-playable");
    }

    @Test
    void onlyItsHolderLearnsWhichCardWasDrawn() {
        Scene scene = holding("ambush").toUpkeep().play("chronicles drill vigil; council chronicles; miracle");
        assertThat(Event.seenBy(scene.view(0).seat(), scene.events())
                        .map(Event::text)
                        .mkString())
                .contains("Miracle");
        assertThat(Event.seenBy(scene.view(1).seat(), scene.events())
                        .map(Event::text)
                        .mkString())
                .doesNotContainIgnoringCase("miracle");
        assertThat(scene.view(1).toJson() + scene.view(1).board()).doesNotContain("miracle", "ambush");
    }

    @Test
    void aCardInAHandCannotBeDrawn() {
        assertThat(holding("ambush")
                        .toUpkeep()
                        .play("chronicles drill vigil; council chronicles")
                        .refusal("ambush"))
                .isEqualTo("impossible-roll");
    }

    @Test
    void aPlayerWithOnlyAnUnplayableCardIsStillAsked() {
        Scene scene = holding("miracle")
                .edit(world -> List.of(Resource.ACTIVATION, Resource.CHARGE, Resource.REACTIVATION)
                        .foldLeft(
                                world,
                                (poorer, order) ->
                                        poorer.plus(world.scenario().seats().head(), -3, order)));
        assertThat(scene.asked()).isEqualTo("french");
        assertThat(scene.moves()).containsExactly("pass");
    }

    @Test
    void cardsBoostHealAndRallyUnits() {
        assertThat(holding("blessed-blade")
                        .play("legend blessed-blade")
                        .attack("talbot-1", "c")
                        .dice())
                .isEqualTo("BRR");
        assertThat(holding("shield-of-faith")
                        .english("sergeants@a")
                        .play("legend shield-of-faith; pass")
                        .attack("sergeants", "b")
                        .play("kill")
                        .dice())
                .isEqualTo("BBW");
        assertThat(holding("miracle")
                        .wounded("talbot-1", 1)
                        .play("legend miracle")
                        .health("talbot-1"))
                .isEqualTo(2);
        assertThat(holding("call-to-the-colours")
                        .french("pikemen@b")
                        .fallen("pikemen", Status.DISRUPTED)
                        .play("legend call-to-the-colours")
                        .area("pikemen"))
                .isEqualTo("a");
    }

    @Test
    void cardsMoveAndAttack() {
        assertThat(holding("forced-march").play("legend forced-march").moves())
                .containsExactly("move talbot-1 a", "pass");
        assertThat(holding("false-orders").play("legend false-orders").moves()).containsExactly("move dummy d", "pass");
        assertThat(holding("sudden-fury").play("legend sudden-fury").moves())
                .containsExactly("attack talbot-1 c", "pass");
        assertThat(holding("rain-of-arrows")
                        .play("legend rain-of-arrows; shield blank")
                        .status("dummy"))
                .isEqualTo(Status.DISRUPTED);
    }

    @Test
    void everySeatSeesWhoHasBeenBoosted() {
        assertThat(holding("blessed-blade").play("legend blessed-blade").view(1).board())
                .contains("talbot-1 (John Talbot) 2/2 (adds a red die in attack)");
    }
}
