package io.github.hasard.joan.internal.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import io.vavr.collection.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkillsTest {

    /** One unit attacks another, which has room to be pushed. */
    static Scene duel(String attacker, String defender) {
        return Scene.field().french(attacker + "@a").english(defender + "@b");
    }

    static Scene melee(String attacker, String defender) {
        return duel(attacker, defender).attack(attacker, "b");
    }

    @Test
    void retaliationStrikesWithTheDefenceRollEvenAsTheDefenderFalls() {
        Scene scene = melee("mounted-knights", "sergeants").play("kill kill; disrupt");
        assertThat(scene.status("sergeants")).isEqualTo(Status.DESTROYED);
        assertThat(scene.status("mounted-knights")).isEqualTo(Status.DISRUPTED);
        assertThat(melee("mounted-knights", "gentry-knights")
                        .play("shield shield; kill")
                        .status("mounted-knights"))
                .isEqualTo(Status.STANDING);
    }

    @Test
    void parryRerollsOneDefenceDie() {
        Scene scene =
                melee("mounted-knights", "dunois-1").play("kill kill; kill disrupt; parry dunois-1 black-kill; shield");
        assertThat(scene.health("dunois-1")).isEqualTo(1);
    }

    @Test
    void feintRerollsOneAttackDie() {
        assertThat(melee("talbot-1", "post")
                        .play("shield shield; feint talbot-1 red-shield; kill")
                        .health("post"))
                .isEqualTo(8);
    }

    @Test
    void dodgeEscapesTheAttackOnABlank() {
        assertThat(melee("mounted-knights", "standard-bearer")
                        .play("kill kill; blank")
                        .status("standard-bearer"))
                .isEqualTo(Status.STANDING);
    }

    @Test
    void supportAddsAWhiteDieToThreeAttackersWithOneCard() {
        Supplier<Scene> two = () -> Scene.field()
                .french("peasants*3@a")
                .english("post@b")
                .attack("peasants-1", "b")
                .play("join peasants-2");
        assertThat(two.get().play("join peasants-3").dice()).isEqualTo("YW");
        assertThat(two.get().play("pass").dice()).isEqualTo("Y");
    }

    @Test
    void cohesionAddsAWhiteDieToThreeDefendersWithOneCard() {
        assertThat(melee("sergeants", "heavy-sergeants*3").play("kill").dice()).isEqualTo("BW");
        assertThat(melee("sergeants", "heavy-sergeants*2").play("kill").dice()).isEqualTo("B");
    }

    @Test
    void aSlayersKillCountsTwiceOnACharacter() {
        assertThat(melee("scales-2", "post").play("kill").health("post")).isEqualTo(7);
        assertThat(melee("scales-2", "post").play("disrupt").health("post")).isEqualTo(8);
    }

    @Test
    void ruthlessPaysALegendTokenToTurnADisruptIntoAKill() {
        Scene scene = duel("richemont-1", "dummy").give(0, 1, Resource.LEGEND).attack("richemont-1", "b");
        assertThat(scene.play("disrupt blank; ruthless richemont-1 red-disrupt").status("dummy"))
                .isEqualTo(Status.DESTROYED);
        assertThat(scene.stock(0, Resource.LEGEND)).isZero();
    }

    @Test
    void targetingLetsTheAttackerAllocate() {
        assertThat(duel("glasdale-1", "dummy")
                        .english("post@b")
                        .attack("glasdale-1", "b")
                        .play("kill shield")
                        .asked())
                .isEqualTo("french");
    }

    @Test
    void aBodyguardTakesAHitAimedAtAnother() {
        Scene scene = duel("glasdale-1", "post")
                .english("war-hounds@b")
                .attack("glasdale-1", "b")
                .play("kill shield; blank; allocate kill post");
        assertThat(scene.asked()).isEqualTo("english");
        assertThat(scene.play("allocate kill war-hounds").health("post")).isEqualTo(9);
        assertThat(scene.told()).contains("War Hounds uses Bodyguard: it takes the hit in place of Post.");
    }

    @Test
    void prayerGainsALegendTokenOrAnXpForAnAction() {
        assertThat(duel("priest", "post")
                        .activate("priest")
                        .play("pray priest xp")
                        .stock(0, Resource.XP))
                .isEqualTo(1);
        Scene scene = duel("priest", "post").activate("priest").play("pray priest legend");
        assertThat(scene.stock(0, Resource.LEGEND)).isEqualTo(1);
        assertThat(scene.moves("pray")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"shield,STANDING", "disrupt,DESTROYED"})
    void toughSurvivesAKillOnItsLastHealthOnABlackShield(String face, Status status) {
        assertThat(melee("mounted-knights", "wandonne")
                        .play("kill kill; blank; " + face)
                        .status("wandonne"))
                .isEqualTo(status);
    }

    @Test
    void terrorCutsAnAttackerThatFailsATestToOneDieOrToNone() {
        assertThat(melee("la-hire-1", "joan-2-evil").play("shield shield").dice())
                .isEqualTo("RRW");
        assertThat(melee("la-hire-1", "joan-2-evil").play("shield kill").dice()).isEqualTo("R");
        assertThat(melee("sergeants", "joan-1").play("kill").rolling()).isEqualTo("The defence");
    }

    @Test
    void anAttackerWithAsMuchTerrorIsNotTested() {
        assertThat(melee("bear", "joan-1").rolling()).isEqualTo("The attack");
    }

    @Test
    void aMercenaryGainsASecondActionOnABlackShieldAndCommandsNoOrdinaryTroop() {
        Supplier<Scene> scene = () -> Scene.field()
                .french("luxembourg-1@a", "dummy@b")
                .english("post@e")
                .activate("luxembourg-1");
        assertThat(scene.get().play("shield").moves("command")).isEmpty();
        assertThat(scene.get().play("shield; move luxembourg-1 b").moves()).contains("move luxembourg-1 c");
        assertThat(scene.get().play("kill; move luxembourg-1 b").moves("move")).isEmpty();
    }

    @Test
    void hasteCoversThatManyAreasInOneMove() {
        Scene scene = Scene.field()
                .french("war-hounds@a")
                .english("post@e")
                .activate("war-hounds")
                .play("move war-hounds b; move war-hounds c");
        assertThat(scene.moves("move")).isEmpty();
    }

    @Test
    void anImpetuousUnitMustAdvance() {
        assertThat(melee("gascons", "dummy").play("kill").area("gascons")).isEqualTo("b");
    }

    @Test
    void aUnitWithRallyIsARallyPoint() {
        Scene scene = Scene.field()
                .french("lancaster-2-good@c", "dummy@a")
                .english("post@e")
                .fallen("dummy", Status.WAITING);
        assertThat(scene.toCamp().moves()).containsExactly("rally dummy a", "rally dummy c");
    }

    @Test
    void sunderTakesAwayTheTargetsBestDefenceDie() {
        assertThat(melee("dunois-1", "pavisiers").play("kill blank blank").dice())
                .isEqualTo("W");
    }

    @Test
    void givingGroundTurnsADisruptIntoAPush() {
        Scene scene = melee("sergeants", "glasdale-1").play("disrupt; blank blank");
        assertThat(scene.area("glasdale-1")).isEqualTo("c");
        assertThat(scene.health("glasdale-1")).isEqualTo(2);
    }

    @Test
    void theEvilFastolfMayHandThatPushToANearbyAlly() {
        Scene scene = duel("sergeants", "fastolf-2-evil")
                .english("dummy@c")
                .attack("sergeants", "b")
                .play("disrupt; kill; pass");
        assertThat(scene.moves()).containsExactly("allocate push fastolf-2-evil", "allocate push dummy");
    }

    @Test
    void fastolfWithdrawsUpToTwoAreasWhenPushed() {
        Scene scene = melee("sergeants", "fastolf-1").play("push; push push");
        assertThat(scene.asked()).isEqualTo("english");
        assertThat(scene.play("push fastolf-1 d").area("fastolf-1")).isEqualTo("d");
    }

    @Test
    void luxembourgAtLevelTwoIgnoresAPushThatHeHasNoRoomFor() {
        Scene scene = Scene.row("plain", "plain")
                .french("sergeants@a")
                .english("luxembourg-2@b")
                .attack("sergeants", "b");
        assertThat(scene.play("push; blank blank").status("luxembourg-2")).isEqualTo(Status.STANDING);
    }

    @Test
    void lancasterDrawsAnExtraLegendCard() {
        Scene scene = duel("lancaster-1", "post")
                .toUpkeep()
                .play("chronicles drill vigil; council chronicles; miracle; ambush");
        assertThat(scene.stock(0, Resource.CARDS)).isEqualTo(2);
    }

    @Test
    void theRewardForRetaliatingGoesToThePlayerWhoseUnitStruck() {
        Scene scene = duel("sergeants", "gentry-knights")
                .army("english-4", "sergeants@b")
                .fourPlayers()
                .attack("sergeants", "b")
                .play("shield; kill; kill");
        assertThat(List.of(1, 3).map(seat -> scene.stock(seat, Resource.XP))).containsExactly(0, 1);
    }

    @Test
    void aBodyguardThatDidNotJoinAnAttackMayTakeItsRetaliation() {
        Scene scene = duel("talbot-1", "sergeants")
                .french("war-hounds@a")
                .attack("talbot-1", "b")
                .play("pass; shield shield; pass; kill");
        assertThat(scene.play("allocate kill war-hounds").health("talbot-1")).isEqualTo(2);
    }
}
