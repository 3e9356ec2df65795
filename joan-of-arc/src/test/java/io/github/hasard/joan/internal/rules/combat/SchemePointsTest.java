package io.github.hasard.joan.internal.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemePointsTest {

    /** Mounted Knights have just dealt an English unit its last wound. */
    private static Scene felled(String card, int points, String face) {
        return Scene.field()
                .inCampaign()
                .french("mounted-knights@a")
                .english(card + "@b")
                .give(1, points, Resource.SCHEME)
                .wounded(card, card.equals("post") ? 8 : 0)
                .attack("mounted-knights", "b")
                .play(face + " shield");
    }

    @ParameterizedTest
    @CsvSource({
        "disrupt,death,DESTROYED",
        "kill,disrupted,DISRUPTED",
        "kill,rally,STANDING",
        "kill,delayed-rally,STANDING"
    })
    void motivationReplacesAFallWithADoomRoll(String hit, String doom, Status status) {
        Scene scene = felled("dummy", 1, hit).play("motivate dummy; " + doom);
        assertThat(scene.status("dummy")).isEqualTo(status);
        assertThat(scene.stock(0, Resource.XP)).isEqualTo(status == Status.DESTROYED ? 1 : 0);
        assertThat(scene.stock(1, Resource.SCHEME)).isZero();
    }

    @Test
    void motivationCostsTwoForACharacterWhoIsPutBackOnOneHealth() {
        assertThat(felled("post", 1, "kill").status("post")).isEqualTo(Status.DESTROYED);
        Scene scene = felled("post", 2, "kill").play("motivate post; rally");
        assertThat(scene.area("post")).isEqualTo("b");
        assertThat(scene.health("post")).isEqualTo(1);
    }

    @Test
    void destinyRerollsForThreePointsOnceARollWithoutSpendingTheToken() {
        Scene scene = Scene.field()
                .inCampaign()
                .french("sergeants@a")
                .english("post@b")
                .give(0, 6, Resource.SCHEME)
                .give(0, 1, Resource.REROLL)
                .attack("sergeants", "b")
                .play("shield; destiny sergeants red-shield; shield");
        assertThat(scene.moves()).noneMatch(move -> move.contains("red-shield"));
        assertThat(List.of(scene.stock(0, Resource.SCHEME), scene.stock(0, Resource.REROLL)))
                .containsExactly(3, 1);
    }

    @Test
    void destinyRerollsTheDoomDieToo() {
        Scene scene = Scene.field()
                .inCampaign()
                .french("dummy@a")
                .english("post@e")
                .fallen("dummy", Status.DISRUPTED)
                .give(0, 3, Resource.SCHEME);
        assertThat(scene.toCamp().play("death; reroll destiny; rally").status("dummy"))
                .isEqualTo(Status.STANDING);
    }

    @Test
    void tacticalAdvantageBuysOneDifferentWarCouncilCardForFourPoints() {
        Scene scene = Scene.field()
                .inCampaign()
                .french("dummy@a")
                .english("post@e")
                .give(0, 8, Resource.SCHEME)
                .toUpkeep()
                .play("muster drill vigil; council drill");
        assertThat(scene.moves()).containsExactly("council muster", "council vigil", "pass");
        assertThat(scene.play("council vigil").asked()).isEqualTo("english");
        assertThat(List.of(Resource.XP, Resource.LEGEND, Resource.SCHEME).map(kind -> scene.stock(0, kind)))
                .containsExactly(2, 2, 4);
    }

    @Test
    void outsideACampaignSchemePointsBuyNoneOfTheThree() {
        Scene scene = Scene.field()
                .french("mounted-knights@a")
                .english("dummy@b")
                .give(0, 9, Resource.SCHEME)
                .give(1, 9, Resource.SCHEME);
        assertThat(scene.attack("mounted-knights", "b").play("kill shield").status("dummy"))
                .isEqualTo(Status.DESTROYED);
    }

    @Test
    void joanIsCapturedAtCompiegneWithNoMotivation() {
        Scene scene = Scene.of(JoanOfArc.compiegne(), "joan@13A.1", "english-sergeants-1@13A.2")
                .inCampaign()
                .give(0, 2, Resource.SCHEME)
                .wounded("joan", 1);
        assertThat(scene.play("pass")
                        .attack("english-sergeants-1", "13A.1")
                        .play("kill; kill push; pass")
                        .result()
                        .ending())
                .isEqualTo("capture");
    }

    @Test
    void aUnitThatMotivationPutsBackIsOutOfTheAttackThatFelledIt() {
        Scene scene = Scene.field()
                .inCampaign()
                .french("mounted-knights@a")
                .english("dummy@b")
                .give(1, 1, Resource.SCHEME);
        assertThat(scene.attack("mounted-knights", "b")
                        .play("kill kill; motivate dummy; rally")
                        .status("dummy"))
                .isEqualTo(Status.STANDING);
    }

    @Test
    void aUnitThatTheBearFelledIsHaltedEvenIfMotivationPutsItBack() {
        Scene scene = Scene.of(JoanOfArc.meung(), "joan@15A.5", "talbot@13A.2")
                .inCampaign()
                .give(0, 2, Resource.SCHEME)
                .wounded("joan", 1);
        assertThat(scene.activate("joan")
                        .play("move joan 15A.4; death; kill shield; kill push; pass; motivate joan; rally")
                        .moves("move"))
                .isEmpty();
    }
}
