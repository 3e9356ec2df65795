package io.github.hasard.unpourtous.internal.rules.morale;

import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.man;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Result;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.vavr.collection.Array;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoraleTest {
    private static final Member CHIEF = with(hero(0, 0, "leader"), Characteristic.PLUCK, 5);

    private static Scene facingTerror(String... skills) {
        return apart(man(skills), 4, man("fearsome-reputation"));
    }

    private static Scene charging(Scene scene) {
        return scene.move("select A1", "charge B1");
    }

    /** A side of four, of whom some are lost. */
    private static Scene mauled(Member first, int lost) {
        Scene scene = apart(first, 20, man())
                .a(with(man(), Characteristic.PLUCK, 6), "1,30")
                .a(man(), "1,32")
                .a(man(), "1,34");
        return Array.range(0, lost).foldLeft(scene, (each, i) -> each.where("A" + (4 - i), Status.OUT_OF_ACTION));
    }

    @Test
    void chargingAFearsomeManTakesTwoDiceAndPluckOfTen() {
        assertThat(charging(facingTerror()).play("3 4").isEngaged("A1")).isTrue();
        assertThat(charging(facingTerror()).play("3 3").fighter("A1").at()).isEqualTo(at("10,10"));
    }

    @Test
    void aHardenedManKnowsNoFear() {
        assertThat(charging(facingTerror("hardened")).isEngaged("A1")).isTrue();
    }

    @Test
    void friendsWithinSixInchesOfTheLeaderTestOnHisPluck() {
        assertThat(charging(facingTerror().a(CHIEF, "3,10")).asked()).endsWith("needing 5");
        assertThat(charging(facingTerror().a(CHIEF, "2.99,10")).asked()).endsWith("needing 7");
    }

    @Test
    void aLoyalManPassesWhileHisLeaderIsOnTheTable() {
        assertThat(charging(facingTerror("loyal").a(CHIEF, "1,30")).isEngaged("A1"))
                .isTrue();
        assertThat(charging(facingTerror("loyal").a(CHIEF, "1,30").where("A2", Status.OUT_OF_ACTION))
                        .asked())
                .endsWith("needing 7");
    }

    @Test
    void aLoyalManStillTestsUnderFire() {
        assertThat(apart(man("bow"), 8, man("loyal"))
                        .b(CHIEF, "39,39")
                        .shoot("select A1", "shoot B1 bow", "4", "1")
                        .asked())
                .contains("under fire");
    }

    @Test
    void trueGritRollsAgainTheFirstTestOfAGameOnly() {
        assertThat(charging(facingTerror("true-grit")).play("1 1", "6 6").isEngaged("A1"))
                .isTrue();
        Scene scene =
                charging(facingTerror("true-grit")).play("1 1", "1 1", "done", "6 1", "select A1", "charge B1", "1 1");
        assertThat(scene.moves()).contains("select B1");
    }

    @Test
    void theHolyBibleTakesAPointOfPluckWithinEightInchesOnAFourOnceATurn() {
        Scene scene = apart(man("holy-bible"), 8, man()).b(man(), "10,19.01").move("select A1");
        assertThat(scene.moves()).contains("preach B1").doesNotContain("preach B2");
        assertThat(scene.play("preach B1", "4").fighter("B1").pluck()).isEqualTo(2);
        assertThat(scene.moves()).doesNotContain("preach B1");
        assertThat(scene.play("pass", "done", "6 1", "select A1", "preach B1", "3")
                        .fighter("B1")
                        .pluck())
                .isEqualTo(2);
    }

    @Test
    void aWarbandThatHasLostHalfTestsOnItsLeadersPluckOrRouts() {
        assertThat(mauled(CHIEF, 1).start(Phase.THE_DROP).asked()).contains("the Drop");
        assertThat(mauled(CHIEF, 2).start(Phase.THE_DROP).play("2 3").asked()).contains("the Drop");
        Result result = mauled(CHIEF, 2).start(Phase.THE_DROP).play("2 2").result();
        assertThat(result.ending()).isEqualTo("rout");
        assertThat(result.winners()).containsExactly("second");
    }

    @Test
    void withoutItsLeaderAWarbandTestsOnTheBestPluckLeft() {
        assertThat(mauled(man(), 2).start(Phase.THE_DROP).asked())
                .isEqualTo("Man (A2) to hold the warband together, needing 4");
    }

    @Test
    void aWarbandThatHasLostAQuarterMayRetire() {
        assertThat(mauled(CHIEF, 0).move().verdict("retire")).isEqualTo("too-soon");
        assertThat(mauled(CHIEF, 1).move("retire").result().ending()).isEqualTo("retired");
    }

    @Test
    void theHigherDieTakesTheDropAndMovesFirst() {
        assertThat(apart(man(), 10, man()).start(Phase.THE_DROP).play("2 3").moves())
                .contains("select B1");
    }

    @Test
    void aTieForTheDropIsRolledAgainOnTheFirstTurnAndLaterChangesHands() {
        Scene scene = apart(man(), 10, man()).start(Phase.THE_DROP).play("3 3");
        assertThat(scene.asked()).contains("the Drop");
        assertThat(scene.play("4 3", "done", "done", "2 2").state().field().drop())
                .isEqualTo(Side.SECOND);
        assertThat(scene.play("done", "done", "5 5").state().field().drop()).isEqualTo(Side.FIRST);
    }

    @Test
    void aGameIsDrawnAtTheTurnLimit() {
        Scene scene = apart(man(), 10, man()).move().idleUntil("turn-limit");
        assertThat(scene.state().field().turn()).isEqualTo(30);
        assertThat(scene.result().winners()).isEmpty();
    }

    @Test
    void aSenselessLeaderLendsNoPluckAndTheWarbandTestsOnAnothers() {
        assertThat(charging(facingTerror().a(CHIEF, "5,10").where("A2", Status.UNCONSCIOUS))
                        .asked())
                .endsWith("needing 7");
        assertThat(mauled(CHIEF, 2)
                        .where("A1", Status.UNCONSCIOUS)
                        .start(Phase.THE_DROP)
                        .asked())
                .startsWith("Man (A2) to hold");
    }

    @Test
    void aWarbandWithNobodyAwakeToTestRouts() {
        assertThat(mauled(CHIEF, 3)
                        .where("A1", Status.UNCONSCIOUS)
                        .start(Phase.THE_DROP)
                        .result()
                        .summary())
                .isEqualTo("Victory for Blues on turn 1: the enemy is routed, with nobody awake to rally it.");
    }

    @Test
    void theSideThatLackedTheDropTestsToRoutFirst() {
        Scene scene = mauled(CHIEF, 2)
                .b(man(), "39,39")
                .where("B2", Status.OUT_OF_ACTION)
                .start(Phase.THE_DROP);
        assertThat(scene.asked()).startsWith("Man (B1) to hold");
        assertThat(scene.isSettled()).isTrue();
        assertThat(scene.play("6 6").asked()).startsWith("Man (A1) to hold");
    }

    @Test
    void aFighterHasOneGoAPhaseAndTheSideWithTheDropGoesFirst() {
        Scene scene = apart(man("bow"), 9, man("bow")).a(man(), "5,5").move("select A1", "pass");
        assertThat(scene.asked()).isEqualTo("Choose a fighter to move");
        assertThat(List.of("select A1", "select B1", "pass"))
                .map(scene::verdict)
                .containsExactly("cannot-act", "cannot-act", "illegal-move");
        assertThat(scene.play("done", "done").moves()).containsExactly("select A1", "done");
        assertThat(scene.state().field().phase()).isEqualTo(Phase.SHOOTING);
        assertThat(scene.play("done").moves()).containsExactly("select B1", "done");
    }

    @Test
    void aSideRetiresOnlyWhenItIsToMove() {
        assertThat(mauled(CHIEF.carrying(RULES.weapon("bow")), 1)
                        .b(man(), "15,10")
                        .shoot()
                        .verdict("retire"))
                .isEqualTo("too-soon");
    }

    @Test
    void theFirstSideDeploysAndThenTheSecond() {
        Scene scene =
                new Scene().a(man(), "2,10").a(man(), "2,20").b(man(), "38,10").start(Phase.DEPLOYMENT);
        assertThat(scene.asked()).isEqualTo("Deploy your fighters");
        assertThat(scene.moves()).startsWith("done", "deploy A1 2,10").hasSizeGreaterThan(2);
        assertThat(scene.verdict("pass")).isEqualTo("illegal-move");
        assertThat(scene.play("deploy A1 3,30").moves()).contains("deploy A2 2,20");
        assertThat(scene.play("done").moves()).contains("deploy B1 38,10");
        assertThat(scene.play("done").asked()).isEqualTo("A die for each side, A's then B's, for the Drop");
    }

    @Test
    void nobodyDeploysAgainstAnEnemyEvenWhereTheZonesMeet() {
        Scene scene = new Scene().a(man(), "2,10").b(man(), "4,20").start(Phase.DEPLOYMENT);
        assertThat(scene.verdict("deploy A1 2.95,20")).isEqualTo("base-in-the-way");
        assertThat(scene.verdict("deploy A1 2.94,20")).isEqualTo("legal");
    }
}
