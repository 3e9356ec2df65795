package io.github.hasard.joan.internal.rules.sequence;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.Phase;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundTest {

    private static Scene skirmish() {
        return Scene.field().french("sergeants@b").english("pikemen@d");
    }

    private static Scene infirmary() {
        return skirmish()
                .french("talbot-1@b")
                .fallen("talbot-1", Status.DISRUPTED)
                .wounded("talbot-1", 2);
    }

    @Test
    void unusedOrdersAreLostAndTheRoundCardGivesEachSideNewOnes() {
        Scene scene = skirmish().toCamp().play("clarion");
        assertThat(scene.world().purse(scene.view(1).seat()))
                .isEqualTo(Purse.of(3, Resource.ACTIVATION).with(1, Resource.CHARGE));
    }

    @Test
    void aRoundCardIsDrawnOnceInAGame() {
        assertThat(skirmish().nextRound().toCamp().refusal("mud-and-rain")).isEqualTo("impossible-roll");
    }

    @Test
    void eachPlayerTakesOneOfThreeWarCouncilCardsInTurnOrder() {
        Scene scene = skirmish().toUpkeep().play("muster drill vigil");
        assertThat(scene.moves()).containsExactly("council drill", "council muster", "council vigil");
        assertThat(scene.play("council drill").asked()).isEqualTo("english");
        assertThat(scene.play("council vigil").stock(0, Resource.XP)).isEqualTo(2);
        assertThat(scene.stock(1, Resource.LEGEND)).isEqualTo(2);
        assertThat(scene.world().clock().phase()).isEqualTo(Phase.TURNS);
    }

    @Test
    void withFourPlayersASideSharesItsOrdersAndEachPlayerGetsOne() {
        Scene scene = skirmish().fourPlayers().toUpkeep().play("give activation french-1; give activation french-1");
        assertThat(scene.asked()).isEqualTo("english-2");
        assertThat(List.of(0, 2).map(seat -> scene.stock(seat, Resource.ACTIVATION)))
                .containsExactly(2, 1);
    }

    @Test
    void aPlayerActivatesOnlyTheirOwnArmy() {
        assertThat(skirmish()
                        .fourPlayers()
                        .army("french-3", "dummy@b")
                        .activate("sergeants")
                        .moves("move dummy"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"death,DESTROYED", "disrupted,DISRUPTED", "delayed-rally,WAITING", "rally,STANDING"})
    void inCampTheDoomDieDecidesTheFateOfTheDisrupted(String face, Status status) {
        assertThat(infirmary().toCamp().play(face).status("talbot-1")).isEqualTo(status);
    }

    @Test
    void aCharacterRalliesAtTheRallyPointOnOneHealth() {
        Scene scene = infirmary().toCamp().play("rally");
        assertThat(scene.area("talbot-1")).isEqualTo("a");
        assertThat(scene.health("talbot-1")).isEqualTo(1);
    }

    @Test
    void aWaitingUnitReturnsWithoutARoll() {
        assertThat(skirmish().fallen("sergeants", Status.WAITING).toCamp().area("sergeants"))
                .isEqualTo("a");
    }

    @Test
    void aUnitRalliesBesideARallyPointThatIsHeld() {
        assertThat(infirmary().english("dummy@a").toCamp().play("rally").area("talbot-1"))
                .isEqualTo("b");
    }

    @Test
    void whoeverDisruptedAUnitIsRewardedIfItDiesInCamp() {
        Scene scene = Scene.field()
                .french("sergeants@a")
                .english("dummy@b")
                .attack("sergeants", "b")
                .play("disrupt; pass");
        assertThat(scene.stock(0, Resource.XP)).isZero();
        assertThat(scene.toCamp().play("death").stock(0, Resource.XP)).isEqualTo(1);
    }

    @Test
    void theRerollTokenRerollsTheDoomDieOnce() {
        Scene scene = infirmary().give(0, 1, Resource.REROLL).toCamp().play("death; reroll token; disrupted");
        assertThat(scene.status("talbot-1")).isEqualTo(Status.DISRUPTED);
        assertThat(scene.stock(0, Resource.REROLL)).isZero();
    }

    @Test
    void aPlayerHoldsOneRerollTokenAtMost() {
        Scene scene = skirmish()
                .give(0, 1, Resource.REROLL)
                .toUpkeep()
                .play("good-omen drill vigil; council good-omen; council good-omen");
        assertThat(List.of(0, 1).map(seat -> scene.stock(seat, Resource.REROLL)))
                .containsExactly(1, 1);
    }

    @Test
    void aTieAfterTheLastRoundHasNoWinner() {
        assertThat(skirmish().inRound(6).toCamp().result().winners()).isEmpty();
    }
}
