package io.github.hasard.joan.internal.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Turn;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The edges of the combat rules. */
class FinePointsTest {

    private static Scene duel(String attacker, String defender) {
        return SkillsTest.duel(attacker, defender);
    }

    @Test
    void onlyShootersWhoCanReachTheTargetJoinAShotAndOnlyUnitsWithMeleeDiceAMelee() {
        Supplier<Scene> scene = () -> Scene.field()
                .french("bowmen*2@a", "crossbowmen@a", "sergeants*2@a")
                .english("post@c", "dummy@b")
                .activate("crossbowmen");
        assertThat(scene.get().play("shoot bowmen-1 c").moves()).containsExactly("join bowmen-2", "pass");
        assertThat(scene.get().play("attack sergeants-1 b").moves()).containsExactly("join sergeants-2", "pass");
    }

    @Test
    void nobodyIsAskedToRerollAKillInAttackOrAShieldInDefence() {
        Scene scene = duel("mounted-knights", "dunois-1")
                .give(0, 1, Resource.REROLL)
                .attack("mounted-knights", "b")
                .play("kill push");
        assertThat(scene.moves()).containsExactly("token mounted-knights red-push", "pass");
        assertThat(scene.play("pass; shield disrupt").moves()).containsExactly("parry dunois-1 black-disrupt", "pass");
    }

    @Test
    void thePromptSaysWhichRollIsBeingChanged() {
        Scene scene = duel("talbot-1", "dunois-1").attack("talbot-1", "b").play("disrupt push");
        assertThat(((Turn.Decision) scene.position().turn()).prompt()).contains("attack die");
        assertThat(((Turn.Decision) scene.play("pass; kill kill").position().turn()).prompt())
                .contains("defence die");
    }

    @Test
    void feintRerollsOnlyItsOwnUnitsDiceAndTheTokenIsStillToBeHadAfterIt() {
        Scene scene = duel("talbot-1", "post")
                .french("sergeants@a")
                .give(0, 1, Resource.REROLL)
                .attack("talbot-1", "b")
                .play("join sergeants; kill push; shield");
        assertThat(scene.moves())
                .containsExactly(
                        "feint talbot-1 red-push", "token talbot-1 red-push", "token sergeants red-shield", "pass");
        assertThat(scene.play("feint talbot-1 red-push; kill").moves())
                .containsExactly("token sergeants red-shield", "pass");
    }

    @Test
    void unitsThatAreAlikePoolTheirDiceForARerollUnlessEachHasAFeint() {
        assertThat(duel("sergeants*2", "post")
                        .give(0, 1, Resource.REROLL)
                        .attack("sergeants-1", "b")
                        .play("join sergeants-2; shield; push")
                        .moves())
                .containsExactly("token sergeants-1 red-push", "token sergeants-1 red-shield", "pass");
        assertThat(duel("molins-1*2", "post")
                        .attack("molins-1-1", "b")
                        .play("join molins-1-2; shield; push")
                        .moves())
                .containsExactly("feint molins-1-1 red-shield", "feint molins-1-2 red-push", "pass");
    }

    @Test
    void theAttackerRerollsBeforeTheDefenderMayMeddle() {
        Scene scene = duel("pikemen", "dunois-2-evil")
                .give(0, 1, Resource.REROLL)
                .give(1, 2, Resource.LEGEND)
                .attack("pikemen", "b")
                .play("disrupt");
        assertThat(scene.moves()).containsExactly("token pikemen white-disrupt", "pass");
        assertThat(scene.play("pass").moves()).containsExactly("evil-eye pikemen white-disrupt", "pass");
    }

    @Test
    void aDieEarnsByTheFaceThatItShowsAfterAnyReroll() {
        assertThat(duel("sergeants", "croy")
                        .give(1, 1, Resource.REROLL)
                        .attack("sergeants", "b")
                        .play("shield; push shield; token croy yellow-push; blank")
                        .stock(1, Resource.LEGEND))
                .isEqualTo(1);
    }

    @Test
    void aRockStrikesBackWithTheBestDieAndNeverAgainstAShot() {
        Function<String, Scene> onRock = attacker -> Scene.row("plain", "plain rock", "plain")
                .french(attacker + "@a")
                .english("gentry-knights*2@b")
                .activate(attacker);
        assertThat(onRock.apply("sergeants")
                        .play("attack sergeants b; shield; disrupt; kill")
                        .status("sergeants"))
                .isEqualTo(Status.DESTROYED);
        assertThat(onRock.apply("sergeants")
                        .play("attack sergeants b; shield; kill; disrupt")
                        .status("sergeants"))
                .isEqualTo(Status.DESTROYED);
        assertThat(onRock.apply("bowmen")
                        .play("shoot bowmen b; disrupt blank; kill; kill")
                        .status("bowmen"))
                .isEqualTo(Status.STANDING);
    }

    @Test
    void aSlayersRetaliationCountsTwiceAndARetaliatingCharacterTakesItsTrophy() {
        assertThat(SkillsTest.melee("la-hire-1", "scales-2")
                        .play("shield shield blank; kill shield")
                        .health("la-hire-1"))
                .isEqualTo(1);
        assertThat(SkillsTest.melee("sergeants", "metz").play("shield; kill").stock(1, Resource.XP))
                .isEqualTo(1 + 1);
    }

    @Test
    void toughIsTestedOnlyByAKillThatWouldTakeTheLastHealth() {
        assertThat(SkillsTest.melee("sergeants", "wandonne").play("kill; blank").rolling())
                .isEmpty();
        assertThat(duel("sergeants", "wandonne")
                        .wounded("wandonne", 1)
                        .attack("sergeants", "b")
                        .play("disrupt; blank")
                        .status("wandonne"))
                .isEqualTo(Status.DISRUPTED);
        assertThat(SkillsTest.melee("scales-2", "wandonne")
                        .play("kill; blank; shield")
                        .health("wandonne"))
                .isEqualTo(1);
    }

    @Test
    void terrorTestsEachMeleeAttackerAndNoShooter() {
        Scene scene = duel("mounted-knights*2", "joan-1")
                .attack("mounted-knights-1", "b")
                .play("join mounted-knights-2; kill; shield");
        assertThat(scene.dice()).isEqualTo("R");
        assertThat(scene.play("shield").dice()).isEqualTo("RR");
        assertThat(duel("bowmen", "joan-1")
                        .activate("bowmen")
                        .play("shoot bowmen b")
                        .rolling())
                .isEqualTo("The attack");
    }

    @Test
    void supportCohesionAndStakesEachAddOneDieToTheWholeRoll() {
        assertThat(duel("peasants*3", "post")
                        .french("sergeants@a")
                        .attack("sergeants", "b")
                        .play("join peasants-1; join peasants-2; join peasants-3; shield; blank blank")
                        .dice())
                .isEqualTo("Y");
        assertThat(Scene.field()
                        .french("bowmen*2@a")
                        .english("sergeants@b")
                        .activate("bowmen-1")
                        .play("power bowmen-1 stakes; pass; pass")
                        .attack("sergeants", "a")
                        .play("kill; blank blank")
                        .dice())
                .isEqualTo("W");
    }

    @Test
    void sunderTakesTheBestDieFromWhicheverDefenderHasIt() {
        Scene scene = duel("dunois-1", "pikemen")
                .english("gentry-knights@b")
                .attack("dunois-1", "b")
                .play("shield blank blank");
        assertThat(scene.dice()).isEqualTo("Y");
        assertThat(scene.play("blank").told()).endsWith("The attack misses.");
        assertThat(SkillsTest.melee("dunois-1", "post").play("kill blank blank").health("post"))
                .isEqualTo(8);
    }

    @Test
    void theDefenderIsAskedToAllocateOnlyAmongUnitsThatDiffer() {
        Function<Scene, Seq<String>> choice =
                scene -> scene.attack("sergeants", "b").play("kill").moves("allocate");
        assertThat(choice.apply(duel("sergeants", "dummy*2"))).isEmpty();
        assertThat(choice.apply(duel("sergeants", "post*2"))).hasSize(2);
        assertThat(choice.apply(
                        duel("sergeants", "dummy").army("english-4", "dummy@b").fourPlayers()))
                .hasSize(2);
    }

    @Test
    void brimeuCancelsOnePushForAnAllyAndNoneFromAfarOrForAnEnemy() {
        assertThat(duel("mounted-knights", "dummy")
                        .english("brimeu@c")
                        .attack("mounted-knights", "b")
                        .play("push push")
                        .area("dummy"))
                .isEqualTo("c");
        assertThat(duel("sergeants", "dummy")
                        .english("brimeu@d")
                        .attack("sergeants", "b")
                        .play("push")
                        .area("dummy"))
                .isEqualTo("c");
        assertThat(duel("sergeants", "dummy")
                        .french("brimeu@a")
                        .attack("sergeants", "b")
                        .play("pass; push")
                        .area("dummy"))
                .isEqualTo("c");
    }

    @Test
    void aBodyguardThatItsOwnSidePassedOverIsNotAskedAgain() {
        assertThat(duel("sergeants", "post")
                        .english("war-hounds@b")
                        .attack("sergeants", "b")
                        .play("kill; blank; allocate kill post")
                        .health("post"))
                .isEqualTo(8);
    }

    @Test
    void anOrdinaryUnitIsPushedOneAreaAndFastolfMayStopAfterOne() {
        assertThat(SkillsTest.melee("sergeants", "post").play("push").moves())
                .containsExactly("advance sergeants b", "pass");
        assertThat(SkillsTest.melee("sergeants", "fastolf-1")
                        .play("push; push push; pass")
                        .area("fastolf-1"))
                .isEqualTo("c");
    }

    @Test
    void cavalryDoesNotAdvanceIntoABuilding() {
        assertThat(Scene.row("village house", "plain")
                        .french("mounted-knights@a")
                        .english("dummy@a-in")
                        .attack("mounted-knights", "a-in")
                        .play("kill shield")
                        .moves("advance"))
                .isEmpty();
    }

    @Test
    void aRerollTokenIsNotOfferedOnARallyNorAfterDestiny() {
        Supplier<Scene> camp = () -> duel("dummy", "post")
                .inCampaign()
                .fallen("dummy", Status.DISRUPTED)
                .give(0, 1, Resource.REROLL)
                .give(0, 6, Resource.SCHEME)
                .toCamp();
        assertThat(camp.get().play("rally").area("dummy")).isEqualTo("a");
        assertThat(camp.get().play("death").moves()).containsExactly("reroll token", "reroll destiny", "pass");
        Scene scene = camp.get().play("disrupted; reroll destiny; death");
        assertThat(List.<Object>of(
                        scene.status("dummy"), scene.stock(0, Resource.REROLL), scene.stock(0, Resource.SCHEME)))
                .containsExactly(Status.DESTROYED, 1, 3);
    }

    @Test
    void theBonesettersRerollAndTheTokenMayBothServeOneRoll() {
        Scene scene = duel("dummy", "post")
                .french("bonesetter@a")
                .fallen("dummy", Status.DISRUPTED)
                .give(0, 1, Resource.REROLL)
                .toCamp();
        assertThat(scene.play("death; reroll token; death").moves()).containsExactly("reroll splints", "pass");
    }

    @Test
    void joansFaithHelpsOnlyHerOwnSideAndOnlyWhileSheStands() {
        Supplier<Scene> scene = () -> duel("dummy", "post").fallen("dummy", Status.DISRUPTED);
        assertThat(scene.get()
                        .english("joan-1@e")
                        .toCamp()
                        .play("delayed-rally")
                        .status("dummy"))
                .isEqualTo(Status.WAITING);
        assertThat(scene.get()
                        .french("joan-1@a")
                        .fallen("joan-1", Status.DESTROYED)
                        .toCamp()
                        .play("delayed-rally")
                        .status("dummy"))
                .isEqualTo(Status.WAITING);
        assertThat(scene.get()
                        .french("joan-1@a")
                        .give(0, 1, Resource.REROLL)
                        .toCamp()
                        .play("delayed-rally")
                        .told())
                .contains("Joan of Arc uses Faith: the roll counts as a Rally.", "Dummy rallies in A.");
    }

    @Test
    void aUnitWithNoRoomAtOrBesideItsRallyPointWaits() {
        assertThat(duel("dummy", "post")
                        .english("sergeants@a")
                        .fallen("dummy", Status.DISRUPTED)
                        .withScenario("{'units': {'dummy': {'at': ['d']}}}")
                        .toCamp()
                        .play("rally")
                        .status("dummy"))
                .isEqualTo(Status.WAITING);
    }

    @Test
    void motivationMayBeDeclinedAndIsToldWhenBought() {
        Supplier<Scene> felled = () -> duel("sergeants", "dummy")
                .inCampaign()
                .give(1, 1, Resource.SCHEME)
                .attack("sergeants", "b")
                .play("kill");
        assertThat(felled.get().play("pass").status("dummy")).isEqualTo(Status.DESTROYED);
        assertThat(felled.get().play("motivate dummy; rally").told())
                .endsWith(
                        "The English player spends 1 Scheme Point on Motivation.",
                        "The English player rolls the Doom die for the Motivation of Dummy: Rally.",
                        "Dummy rallies in B.");
    }

    @Test
    void aCommanderOfRangeZeroReachesItsOwnAndAdjacentAreas() {
        assertThat(Scene.field()
                        .french("la-hire-2-good@a", "dummy@b", "sergeants@c")
                        .english("post@e")
                        .activate("dummy")
                        .play("pass")
                        .activate("la-hire-2-good")
                        .moves("command"))
                .containsExactly("command la-hire-2-good dummy");
    }

    @Test
    void noLevelIsOfferedWhoseHealthTheWoundsWouldUseUp() {
        assertThat(duel("gilles-de-rais-1", "post")
                        .wounded("gilles-de-rais-1", 2)
                        .give(0, 4, Resource.XP)
                        .moves("level"))
                .containsExactly("level gilles-de-rais-1 gilles-de-rais-2-good");
    }

    @Test
    void theRoundDeckIsShuffledAgainWhenItRunsOut() {
        String none = List.of("dawn", "steady-advance", "clarion", "wary-lull", "full-cry", "melee")
                .map(card -> "'" + card + "': null")
                .mkString(",");
        Scene scene = duel("dummy", "post")
                .withBox("{'roundCards': {" + none + "}}")
                .nextRound()
                .toCamp()
                .play("high-noon; muster drill vigil; council drill; council drill");
        assertThat(scene.toCamp().refusal("mud-and-rain")).isEqualTo("accepted");
    }

    @Test
    void aFreeAttackIsFoughtLikeAnyOtherAndMayBeDeclined() {
        Supplier<Scene> scene = () -> duel("sergeants", "post")
                .holding("sudden-fury")
                .give(0, 2, Resource.LEGEND)
                .play("legend sudden-fury");
        assertThat(scene.get().play("attack sergeants b; kill").health("post")).isEqualTo(8);
        assertThat(scene.get().play("pass").moves()).contains("order activation a");
    }

    @Test
    void aTerrifiedAttackerKeepsTheFiercestDieThatItHas() {
        assertThat(SkillsTest.melee("xaintrailles-1", "joan-1").play("kill").dice())
                .isEqualTo("B");
    }

    @Test
    void supportCountsOnlyUnitsWithTheSameCard() {
        assertThat(duel("peasants*2", "post")
                        .french("sergeants@a")
                        .attack("peasants-1", "b")
                        .play("join peasants-2; join sergeants")
                        .dice())
                .isEqualTo("Y");
    }

    @Test
    void anOrdinaryRetaliationWoundsACharacterOnce() {
        assertThat(SkillsTest.melee("la-hire-1", "metz")
                        .play("shield shield blank; kill")
                        .health("la-hire-1"))
                .isEqualTo(2);
    }
}
