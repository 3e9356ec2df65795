package io.github.hasard.unpourtous.internal.rules.movement;

import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.feature;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.man;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Match;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.vavr.collection.Array;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathTest {
    private static final Feature FENCE = feature(Terrain.OBSTACLE, "11,5", "11.2,15", 75);
    private static final Feature ROOF =
            feature(Terrain.PLATFORM, "10.5,5", "15,15", 250).withClimbable(true);

    private static Scene alone(String... things) {
        return apart(man(things), 20, man());
    }

    private static Scene withStones(String... spots) {
        return alone().on(table -> table.withLitter(
                Array.of(spots).map(spot -> new Litter("stone", at(spot))).toJavaArray(Litter[]::new)));
    }

    @Test
    void aPathHasAtMostThirtyTwoPoints() {
        Scene scene = alone().move("select A1");
        assertThat(scene.verdict("move" + " 10.1,10 10,10".repeat(16))).isEqualTo("legal");
        assertThat(scene.verdict("move" + " 10.1,10 10,10".repeat(16) + " 11,10"))
                .isEqualTo("no-path");
        assertThat(scene.verdict("move" + " 10,10".repeat(100_000))).isEqualTo("illegal-move");
        assertThat(scene.view().refusal(Movement.Walk.through()).get().code()).isEqualTo("no-path");
    }

    @Test
    void aMoveIsReadInAnyCaseAndSpacing() {
        assertThat(alone().move("select A1", "  MOVE  12 , 10   12,11.5 ")
                        .fighter("A1")
                        .at())
                .isEqualTo(at("12,11.5"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"move", "move 12", "move 12,10 north", "stroll 12,10", "select A1", "charge", "stand-up", "done"
            })
    void whatIsNoMoveForAMovingManIsRefused(String text) {
        assertThat(alone().move("select A1").verdict(text)).isEqualTo("illegal-move");
    }

    @Test
    void aZoneReachesAnInchFromItsBaseEvenAtTheEndOfAWholeMove() {
        Scene scene = new Scene().a(man(), "10,10").b(man(), "17.9,10").move("select A1");
        assertThat(scene.verdict("move 15.9,10")).isEqualTo("legal");
        assertThat(scene.verdict("move 16,10")).isEqualTo("control-zone");
    }

    @ParameterizedTest
    @CsvSource({"100,control-zone", "101,legal"})
    void aManMoreThanAnInchAboveHasNoZoneBelow(int height, String verdict) {
        Scene scene = apart(man(), 4, man()).on(feature(Terrain.PLATFORM, "14.6,5", "20,15", height));
        assertThat(scene.move("select A1").verdict("move 13.5,10")).isEqualTo(verdict);
    }

    @Test
    void menOnOneRoofHaveZonesAsOnTheGround() {
        Scene scene = apart(man(), 4, man()).on(feature(Terrain.PLATFORM, "5,5", "20,15", 300));
        assertThat(scene.move("select A1").verdict("move 13.5,10")).isEqualTo("control-zone");
    }

    @ParameterizedTest
    @CsvSource({"100,true", "101,false"})
    void menMoreThanAnInchApartInHeightDoNotFight(int height, boolean engaged) {
        Scene scene = contact(man(), man()).on(feature(Terrain.PLATFORM, "10.6,5", "20,15", height));
        assertThat(scene.move().isEngaged("A1")).isEqualTo(engaged);
    }

    @ParameterizedTest
    @CsvSource({"11.05,true", "11.06,false"})
    void basesTouchWithinATwentiethOfAnInch(String x, boolean engaged) {
        assertThat(new Scene().a(man(), "10,10").b(man(), x + ",10").move().isEngaged("A1"))
                .isEqualTo(engaged);
    }

    /** B2's zone, 2 inches from his centre, meets the charger's line at x = 12.8 or 13.2; B1's begins at 13. */
    @ParameterizedTest
    @CsvSource({"'14,11.6',control-zone", "'14.4,11.6',legal"})
    void ofTwoZonesAChargerMustEnterHisTargetsFirst(String other, String verdict) {
        assertThat(apart(man(), 4, man()).b(man(), other).move("select A1").verdict("charge B1 14,10"))
                .isEqualTo(verdict);
    }

    /** The same, along a line that rises 4 in 3: B1's zone begins 3 inches along it. */
    @ParameterizedTest
    @CsvSource({"'11.12,14.16',control-zone", "'11.36,14.48',legal"})
    void zonesAreMetInTheSameOrderOnASlant(String other, String verdict) {
        Scene scene = new Scene().a(man(), "10,10").b(man(), "13,14").b(man(), other);
        assertThat(scene.move("select A1").verdict("charge B1 12.4,13.2")).isEqualTo(verdict);
    }

    @Test
    void aChargerOfAManWithNoZoneMustKeepOutOfAllOthers() {
        Scene scene = apart(man(), 4, man()).where("B1", Status.LYING).b(man(), "15,11.2");
        assertThat(scene.move("select A1").verdict("charge B1 14,10")).isEqualTo("control-zone");
    }

    @Test
    void onlyAnEnemyOnTheTableCanBeCharged() {
        Scene scene = apart(man(), 4, man())
                .withReserves()
                .where("B1", Status.OUT_OF_ACTION)
                .move("select A1");
        assertThat(List.of("charge B1 14,10", "charge B9", "charge A2"))
                .map(scene::verdict)
                .containsOnly("no-target");
    }

    @Test
    void aManWhoHasUsedMoreThanHalfHisMoveCannotLieDown() {
        assertThat(alone().where("A1", man -> man.withMoved(301))
                        .move("select A1")
                        .moves())
                .doesNotContain("lie-down");
        Fighter lying = alone().where("A1", man -> man.withMoved(300))
                .move("select A1", "lie-down")
                .fighter("A1");
        assertThat(lying.moved()).isEqualTo(600);
    }

    @Test
    void aLyingManAttemptsNoFeatAndCrawlsHisInchEvenInMud() {
        Scene scene = alone().on(FENCE, feature(Terrain.DIFFICULT, "5,5", "10.5,15", 0))
                .where("A1", Status.LYING)
                .move("select A1");
        assertThat(scene.verdict("pass-over 12,10")).isEqualTo("only-walk");
        assertThat(scene.verdict("lie-down 9.5,10")).isEqualTo("only-walk");
        assertThat(scene.play("move 9,10").told()).containsExactly("Man (A1) crawls to 9,10.");
    }

    @Test
    void aFeatCannotStartFromAgainstAnEnemy() {
        Scene scene = new Scene()
                .a(man(), "10,8")
                .b(man(), "9.4,10")
                .where("B1", Status.LYING)
                .on(FENCE)
                .move("select A1");
        assertThat(scene.verdict("pass-over 10.45,8 10.45,10 12,10")).isEqualTo("contact");
    }

    @Test
    void aFeatCannotLandAgainstAnEnemyWhomHeCannotSee() {
        assertThat(apart(man(), 2, man())
                        .on(FENCE.withHeight(150))
                        .move("select A1")
                        .verdict("pass-over 12,10"))
                .isEqualTo("unseen");
    }

    @Test
    void aSixAtTheEndOfHisMoveLeavesHimNothingMore() {
        Scene scene = alone().on(FENCE).where("A1", man -> man.withMoved(400));
        assertThat(scene.move("select A1", "pass-over 12,10", "6").moves()).contains("select B1");
    }

    @Test
    void aFailedVaultStillSpoilsTheAimOfABow() {
        Scene scene = apart(man("bow"), 9, man()).on(FENCE).move("select A1", "pass-over 12,10", "1", "done");
        assertThat(scene.asked()).contains("the Drop");
        assertThat(scene.told()).contains("Man (A1) stumbles, and goes no further.");
    }

    @Test
    void aRangerClimbsForThePlainHeight() {
        assertThat(alone("ranger")
                        .on(ROOF)
                        .move("select A1", "climb 11,10", "2")
                        .fighter("A1")
                        .moved())
                .isEqualTo(250);
    }

    @Test
    void aClimbFromOneRoofToAHigherCostsTwiceTheDifference() {
        Scene scene = alone().on(feature(Terrain.PLATFORM, "5,5", "10.5,15", 100), ROOF.withHeight(350));
        assertThat(scene.move("select A1", "climb 11,10", "2").fighter("A1").moved())
                .isEqualTo(500);
        assertThat(scene.move("select A1", "climb 11,10", "1", "1")
                        .fighter("A1")
                        .elevation())
                .isEqualTo(100);
    }

    @Test
    void aManWhoSlipsClimbingDownLandsAtTheFoot() {
        Scene scene =
                new Scene().a(man(), "11,10").b(man(), "30,30").on(ROOF).move("select A1", "climb 10,10", "1", "1");
        assertThat(scene.fighter("A1").at()).isEqualTo(at("10,10"));
        assertThat(scene.is("A1", Status.LYING)).isTrue();
        assertThat(scene.moves()).contains("select B1");
    }

    @Test
    void aManWhoFallsFromARopeLandsBesideAFriendAndNotOnHim() {
        Scene scene = alone().a(man(), "12,10")
                .on(table -> table.withSpring("a rope", at("10,10"), at("14,10")))
                .move("select A1", "spring 14,10", "1", "1");
        assertThat(scene.fighter("A1").at().distanceTo(at("12,10"))).isBetween(100, 120);
        assertThat(scene.is("A1", Status.SPENT)).isTrue();
    }

    @Test
    void aManWhoFallsBetweenTwoRoofsLandsOnTheGround() {
        Scene scene = alone().on(
                        feature(Terrain.PLATFORM, "5,5", "10.5,15", 300),
                        feature(Terrain.PLATFORM, "13.5,5", "20,15", 250))
                .on(table -> table.withSpring("the gap", at("10,10"), at("14,10")))
                .move("select A1", "spring 14,10", "1", "1");
        assertThat(scene.fighter("A1").elevation()).isZero();
        assertThat(scene.events(TurnEvent.Tested.class))
                .map(TurnEvent.Tested::trial)
                .containsExactly(Trial.SPRINGING, Trial.FALLING);
    }

    @Test
    void aSpringMustGoSomewhereSoThatAMoveAlwaysEnds() {
        Scene scene = alone("acrobat")
                .on(table -> table.withSpring("a stool", at("9.5,10"), at("10.5,10")))
                .move("select A1");
        assertThat(scene.verdict("spring 10,10")).isEqualTo("no-such-feat");
    }

    @Test
    void aNimbleManMayGiveUpAPlainSuccessForAnotherRollThatStands() {
        Supplier<Scene> across = () -> alone("nimble").on(FENCE).move("select A1", "pass-over 12,10", "2");
        assertThat(across.get().asked()).endsWith("rolled 2: roll again, for 6 to keep moving?");
        assertThat(across.get().isSettled()).isFalse();
        assertThat(across.get().play("pass").fighter("A1").at()).isEqualTo(at("12,10"));
        assertThat(across.get().play("roll-again", "6").asked()).isEqualTo("Move Man (A1)");
        assertThat(across.get().play("roll-again", "5").moves()).contains("select B1");
        assertThat(across.get().play("roll-again", "1").fighter("A1").at()).isEqualTo(at("10,10"));
    }

    @Test
    void aNimbleManIsNotAskedWhenNoRollCouldBeBetter() {
        assertThat(alone("nimble")
                        .on(FENCE)
                        .move("select A1", "pass-over 12,10", "6")
                        .asked())
                .isEqualTo("Move Man (A1)");
        assertThat(alone("nimble", "breastplate")
                        .on(FENCE)
                        .move("select A1", "pass-over 12,10", "4")
                        .moves())
                .contains("select B1");
    }

    @Test
    void aHeroMayBuyASuccessOrASixOnAFeat() {
        Scene scene = apart(hero(5, 0), 20, man()).on(FENCE).move("pass", "select A1", "pass-over 12,10", "1");
        assertThat(scene.moves()).containsExactly("spend-panache 1", "spend-panache 5", "pass");
        assertThat(scene.play("spend-panache 5").asked()).isEqualTo("Move Man (A1)");
    }

    @Test
    void aStoneIsReachedHalfAnInchFromTheBase() {
        assertThat(withStones("11,10").move("select A1").moves()).contains("pick-up stone");
        assertThat(withStones("11.01,10").move("select A1").moves()).doesNotContain("pick-up stone");
    }

    @ParameterizedTest
    @CsvSource({"100,1", "101,0"})
    void whatLiesMoreThanAnInchAboveIsOutOfReach(int height, int offers) {
        Scene scene =
                withStones("11,10").on(feature(Terrain.PLATFORM, "5,5", "15,15", 200), ROOF.withHeight(200 + height));
        assertThat(scene.move("select A1").moves("pick-up")).hasSize(offers);
    }

    @Test
    void pickingUpIsFreeAndAManHoldsOneStoneAtATime() {
        Scene scene = withStones("30,30", "11,10", "9,10").move("select A1");
        assertThat(scene.moves("pick-up")).hasSize(1);
        scene.play("pick-up stone");
        assertThat(scene.told()).containsExactly("Man (A1) picks up the stone.");
        assertThat(scene.state().field().litter().map(Litter::at)).containsExactly(at("30,30"), at("9,10"));
        assertThat(scene.moves("pick-up")).isEmpty();
        assertThat(scene.verdict("move 10,16")).isEqualTo("legal");
    }

    @Test
    void aManMayLeaveAStoneWhereItLies() {
        Scene scene = withStones("13,10").move("select A1", "move 12,10");
        assertThat(scene.asked()).isEqualTo("Man (A1) may pick something up");
        assertThat(scene.play("pass").state().field().litter()).hasSize(1);
    }

    @Test
    void aChargeThatEndsAgainstTwoFearsomeMenTakesATestForEach() {
        Scene scene = new Scene()
                .a(man(), "10,10")
                .b(man("fearsome-reputation"), "14.8,10.6")
                .b(man("fearsome-reputation"), "14.8,9.4");
        assertThat(scene.move("select A1", "charge B1 14,10", "6 6").asked()).contains("to dare charge");
        assertThat(scene.play("6 6").isEngaged("A1")).isTrue();
    }

    @Test
    void aSenselessManFrightensNobodyAndFiresAtNobody() {
        Scene scene = apart(man(), 4, man("fearsome-reputation", "fast-shooter", "pistol"))
                .where("B1", Status.UNCONSCIOUS);
        assertThat(scene.move("select A1", "charge B1").isEngaged("A1")).isTrue();
    }

    @Test
    void aFastShooterMayHoldHisFire() {
        Scene scene = apart(man(), 4, man("fast-shooter", "pistol", "pistol", "musket"))
                .move("select A1", "charge B1");
        assertThat(scene.asked()).isEqualTo("Man (B1) is charged by Man (A1): fire?");
        assertThat(scene.moves()).containsExactly("shoot A1 pistol", "pass");
        assertThat(scene.isSettled()).isFalse();
        assertThat(scene.play("pass").isEngaged("A1")).isTrue();
    }

    @Test
    void aFastShooterWhoIsAlreadyFightingDoesNotFire() {
        Scene scene = apart(man(), 4, man("fast-shooter", "pistol")).a(man(), "16,10");
        assertThat(scene.move("select A1", "charge B1").isEngaged("A1")).isTrue();
    }

    @Test
    void aFastShooterIgnoresCoverAndShootsAVaulterBeforeHeLeaps() {
        Scene scene = apart(man(), 2, man("fast-shooter", "pistol", "deadeyed"))
                .on(FENCE.withCover(4))
                .move("select A1", "pass-over 10.4,10 12,10", "shoot A1 pistol", "4");
        assertThat(scene.fighter("A1").at()).isEqualTo(at("10.4,10"));
        assertThat(scene.asked()).endsWith("to wound Man (A1), needing 4");
        assertThat(scene.play("1", "6 6", "2").isEngaged("A1")).isTrue();
    }

    @Test
    void aChargerWhoStartsWithinAnInchIsShotWhereHeStandsAndOneWhoDivesGoesNoFurther() {
        Scene scene = new Scene().a(man(), "10,10").b(man("fast-shooter", "pistol"), "11.5,10");
        scene.move("select A1", "charge B1", "shoot A1 pistol", "4", "1", "1 1");
        assertThat(scene.fighter("A1").at()).isEqualTo(at("10,10"));
        assertThat(scene.isEngaged("A1")).isFalse();
    }

    @Test
    void noSermonTakesAManBelowOnePluck() {
        assertThat(apart(man("holy-bible"), 4, with(man(), Characteristic.PLUCK, 1))
                        .move("select A1")
                        .moves("preach"))
                .isEmpty();
        assertThat(apart(man("holy-bible"), 4, with(man(), Characteristic.PLUCK, 2))
                        .move("select A1")
                        .moves("preach"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "6.500,10 | 6.5,10",
                "6.125,10 | 6.13,10",
                "6.1249999,10.004 | 6.12,10",
                "+6.,010 | 6,10",
                "(6.5, 10) | 6.5,10",
                "[6.5, 10] | 6.5,10",
                "6.5\", 10\" | 6.5,10"
            })
    void aPointIsReadAsPeopleTypeItToAHundredthOfAnInch(String typed, String meant) {
        assertThat(apart(man(), 9, man())
                        .move("select A1", "move " + typed)
                        .fighter("A1")
                        .at())
                .hasToString(meant);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "move 100000,10",
                "move 10,-99999999999999999999",
                "move .25,10",
                "charge B1 1000,10",
                "spring 42949676,42949676",
                "lie-down 10,10 4294977.296,10"
            })
    void aPointOffTheTableIsCalledSoHoweverFarOff(String move) {
        assertThat(apart(man(), 9, man()).move("select A1").verdict(move)).isEqualTo("off-the-table");
    }

    @Test
    void aDeploymentOffTheTableIsCalledSo() {
        assertThat(Match.startWithRealDice(Scene.GAME)
                        .play("deploy A1 100000,10")
                        .getLeft()
                        .message())
                .contains("off the table");
    }
}
