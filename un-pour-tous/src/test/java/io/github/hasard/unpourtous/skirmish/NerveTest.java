package io.github.hasard.unpourtous.skirmish;

import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.man;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Result;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.vavr.collection.Array;
import org.junit.jupiter.api.Test;

class NerveTest {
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
    void trueGritRollsAgainTheFirstFailedTestOfAGameOnly() {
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
}
