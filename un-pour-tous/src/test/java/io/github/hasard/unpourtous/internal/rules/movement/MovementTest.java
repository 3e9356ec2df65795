package io.github.hasard.unpourtous.internal.rules.movement;

import static io.github.hasard.unpourtous.Scene.GAME;
import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.feature;
import static io.github.hasard.unpourtous.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Terrain;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovementTest {
    private static final Feature FENCE = feature(Terrain.OBSTACLE, "11,5", "11.2,15", 75);
    private static final Feature ROOF =
            feature(Terrain.PLATFORM, "10.5,5", "15,15", 250).withClimbable(true);
    private static final Feature MUD = feature(Terrain.DIFFICULT, "12,5", "20,15", 0);

    private static Scene alone(String... things) {
        return apart(man(things), 20, man());
    }

    private static Scene swinging(String... things) {
        return alone(things)
                .on(table -> table.withSpring("a rope", at("10,10"), at("14,10")))
                .move("select A1", "spring 14,10");
    }

    @Test
    void aFighterMovesSixInchesAlongAnyPath() {
        Scene scene = alone().move("select A1");
        assertThat(scene.verdict("move 16.01,10")).isEqualTo("too-far");
        assertThat(scene.verdict("move 13,10 13,13.01")).isEqualTo("too-far");
        assertThat(scene.play("move 13,10 13,13").fighter("A1").at()).isEqualTo(at("13,13"));
    }

    @Test
    void aBaseStaysOnTheTable() {
        Scene scene = new Scene().a(man(), "2,2").b(man(), "30,30").move("select A1");
        assertThat(scene.verdict("move 0.5,2")).isEqualTo("legal");
        assertThat(scene.verdict("move 0.49,2")).isEqualTo("off-the-table");
        var far = Movement.Walk.through(new Point(Integer.MAX_VALUE, Integer.MIN_VALUE));
        assertThat(GAME.play(scene.state(), far).getLeft().code()).isEqualTo("off-the-table");
    }

    @Test
    void difficultGroundCostsDouble() {
        Scene scene = alone().on(MUD).move("select A1");
        assertThat(scene.verdict("move 14,10")).isEqualTo("legal");
        assertThat(scene.verdict("move 14.02,10")).isEqualTo("too-far");
    }

    @Test
    void aRangerIgnoresDifficultGround() {
        assertThat(alone("ranger").on(MUD).move("select A1").verdict("move 16,10"))
                .isEqualTo("legal");
    }

    @Test
    void nobodyWalksThroughAWallOrAFriend() {
        Scene scene = alone().a(man(), "10,12")
                .on(feature(Terrain.WALL, "12,9", "13,11", 300))
                .move("select A1");
        assertThat(scene.verdict("move 15,10")).isEqualTo("terrain");
        assertThat(scene.verdict("move 10,14")).isEqualTo("base-in-the-way");
        assertThat(scene.verdict("move 11.5,8.4 14,8.4")).isEqualTo("legal");
    }

    @Test
    void onlyAChargeEntersAControlZone() {
        Scene scene = apart(man(), 4, man()).move("select A1");
        assertThat(scene.verdict("move 13,10")).isEqualTo("legal");
        assertThat(scene.verdict("move 13.01,10")).isEqualTo("control-zone");
        assertThat(scene.verdict("charge B1 13.5,10")).isEqualTo("no-contact");
        assertThat(scene.play("charge B1 14,10").isEngaged("A1")).isTrue();
    }

    @Test
    void aChargerMustTakeTheFirstEnemyWhoseZoneHeEnters() {
        Scene scene = apart(man(), 5, man()).b(man(), "13,11.5").move("select A1");
        assertThat(scene.verdict("charge B1 15,10")).isEqualTo("control-zone");
        assertThat(scene.verdict("charge B2")).isEqualTo("legal");
    }

    @Test
    void aChargerInsideHisTargetsZoneIgnoresOtherZones() {
        assertThat(apart(man(), 4, man()).b(man(), "15,11.2").move("select A1").verdict("charge B1 14,10"))
                .isEqualTo("legal");
    }

    @Test
    void aFighterWhoIsLyingDownOrEngagedHasNoControlZone() {
        Scene lying = apart(man(), 4, man()).where("B1", Status.LYING).move("select A1");
        assertThat(lying.verdict("move 13.9,10")).isEqualTo("legal");
        assertThat(lying.verdict("move 14,10")).isEqualTo("contact");
        assertThat(apart(man(), 4, man()).a(man(), "16,10").move("select A1").verdict("move 13.9,10"))
                .isEqualTo("legal");
    }

    @Test
    void aFighterWhoStartsInsideAZoneMayLeaveButNotPressIn() {
        Scene scene = new Scene().a(man(), "10,10").b(man(), "11.5,10").move("select A1");
        assertThat(scene.verdict("move 7,10")).isEqualTo("legal");
        assertThat(scene.verdict("move 10.3,10")).isEqualTo("control-zone");
    }

    @Test
    void aChargerMustSeeHisTargetFirst() {
        Scene scene = apart(man(), 2, man())
                .on(feature(Terrain.WALL, "11.3,9.9", "11.7,10.1", 300))
                .move("select A1");
        assertThat(scene.verdict("charge B1 11.5,11 13,11")).isEqualTo("unseen");
    }

    @Test
    void aChargedFighterLosesHisMove() {
        Scene scene = apart(man(), 4, man()).b(man(), "30,30").move("select A1", "charge B1");
        assertThat(scene.moves()).containsExactly("select B2", "done");
    }

    @Test
    void lyingDownAndRisingCostHalfAMoveAndALyingManCrawlsAnInch() {
        assertThat(alone().move("select A1", "lie-down").is("A1", Status.LYING)).isTrue();
        Scene scene = apart(man(), 1, man()).where("A1", Status.LYING).move("select A1");
        assertThat(scene.verdict("move 9,10")).isEqualTo("legal");
        assertThat(scene.verdict("move 8.99,10")).isEqualTo("too-far");
        assertThat(scene.verdict("charge B1 11,10")).isEqualTo("only-walk");
        scene.play("stand-up");
        assertThat(scene.verdict("move 7,10")).isEqualTo("legal");
        assertThat(scene.verdict("move 6.99,10")).isEqualTo("too-far");
    }

    @Test
    void aFighterMayWalkHalfAMoveAndLieDown() {
        Scene scene = alone().move("select A1");
        assertThat(scene.verdict("lie-down 13.01,10")).isEqualTo("too-far");
        assertThat(scene.play("lie-down 13,10").is("A1", Status.LYING)).isTrue();
        assertThat(scene.fighter("A1").at()).isEqualTo(at("13,10"));
    }

    @Test
    void aSenselessManPinsNobodyAndKeepsNobodyBusy() {
        Scene scene = apart(man("bow"), 0, man())
                .where("B1", Status.UNCONSCIOUS)
                .where("B1", Status.LYING)
                .b(man(), "5,10");
        assertThat(scene.move("select A1").verdict("move 10,15")).isEqualTo("legal");
        assertThat(scene.shoot("select A1").verdict("shoot B1 bow")).isEqualTo("legal");
        assertThat(scene.move("done", "select B2", "charge A1").dice("B2")).isEqualTo(1);
    }

    @Test
    void noGapOverTwoInchesIsPassedOver() {
        Function<String, Scene> roofs = edge -> alone().on(
                        feature(Terrain.PLATFORM, "5,5", "10,15", 250), feature(Terrain.PLATFORM, edge, "20,15", 250))
                .move("select A1");
        assertThat(roofs.apply("12,5").verdict("pass-over 12.5,10")).isEqualTo("legal");
        assertThat(roofs.apply("12.1,5").verdict("pass-over 12.5,10")).isEqualTo("no-such-feat");
    }

    @Test
    void passingOverOnAOneLeavesHimOnHisOwnSide() {
        Scene scene = alone().on(FENCE).move("select A1", "pass-over 10.4,10 11.8,10", "1");
        assertThat(scene.fighter("A1").at()).isEqualTo(at("10.4,10"));
        assertThat(scene.moves()).contains("select B1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "3", "4", "5"})
    void passingOverOnTwoToFiveEndsHisMoveJustAcross(String roll) {
        Scene scene = alone().on(FENCE).move("select A1", "pass-over 12,10", roll);
        assertThat(scene.fighter("A1").at()).isEqualTo(at("12,10"));
        assertThat(scene.moves()).contains("select B1");
    }

    @Test
    void passingOverOnASixLeavesHimTheRestOfHisMove() {
        Scene scene = alone().on(FENCE).move("select A1", "pass-over 12,10", "6");
        assertThat(scene.verdict("move 16,10")).isEqualTo("legal");
        assertThat(scene.verdict("move 16.01,10")).isEqualTo("too-far");
    }

    @Test
    void nothingOverTwoInchesIsPassedOver() {
        assertThat(alone().on(FENCE.withHeight(201)).move("select A1").verdict("pass-over 12,10"))
                .isEqualTo("no-such-feat");
    }

    @Test
    void aFeatThatLandsAgainstAnEnemyIsACharge() {
        Scene scene = apart(man(), 2, man()).on(FENCE).move("select A1", "pass-over 12,10", "3");
        assertThat(scene.events(FieldEvent.Charged.class)).hasSize(1);
        assertThat(scene.isEngaged("A1")).isTrue();
    }

    @Test
    void aClimbNeedsHandholdsAndCostsTwiceItsHeight() {
        assertThat(alone().on(ROOF.withClimbable(false)).move("select A1").verdict("climb 11,10"))
                .isEqualTo("no-such-feat");
        Scene scene = alone().on(ROOF).move("select A1", "climb 11,10", "6");
        assertThat(scene.fighter("A1").elevation()).isEqualTo(250);
        assertThat(scene.verdict("move 12,10")).isEqualTo("legal");
        assertThat(scene.verdict("move 12.01,10")).isEqualTo("too-far");
    }

    @Test
    void aClimberWhoRollsAOneFallsFromHalfway() {
        Scene scene = alone().on(ROOF).move("select A1", "climb 11,10", "1");
        assertThat(scene.asked()).contains("hurt by the fall, needing 4");
        assertThat(scene.play("3").is("A1", Status.LYING)).isTrue();
        assertThat(scene.fighter("A1").elevation()).isZero();
    }

    @Test
    void aSpringOnAOneIsAFallWithAStrengthTwoHit() {
        Scene scene = swinging().play("1");
        assertThat(scene.asked()).contains("hurt by the fall, needing 5");
        assertThat(scene.play("4").is("A1", Status.LYING)).isTrue();
        assertThat(scene.fighter("A1").at()).isEqualTo(at("12,10"));
        assertThat(swinging().play("1", "5").is("A1", Status.OUT_OF_ACTION)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "3", "4", "5"})
    void aSpringOnTwoToFiveIsAllThatHeDoesThatTurn(String roll) {
        Scene scene = swinging().play(roll);
        assertThat(scene.fighter("A1").at()).isEqualTo(at("14,10"));
        assertThat(scene.is("A1", Status.SPENT)).isTrue();
    }

    @Test
    void aSpringBarsAShotUnlessItIsASix() {
        Function<String, Scene> spring = roll -> apart(man("pistol"), 8, man())
                .on(table -> table.withSpring("a rope", at("10,10"), at("13,10")))
                .move("select A1", "spring 13,10", roll);
        assertThat(spring.apply("5").play("done").asked()).contains("the Drop");
        assertThat(spring.apply("6").play("pass", "done").asked()).isEqualTo("Choose a fighter to shoot");
    }

    @Test
    void aSpringOnASixLeavesHimTheRestOfHisMove() {
        assertThat(swinging().play("6").verdict("move 16,10")).isEqualTo("legal");
    }

    @Test
    void anAcrobatAddsOneToSpringing() {
        assertThat(swinging("acrobat").play("1").fighter("A1").at()).isEqualTo(at("14,10"));
        assertThat(swinging("acrobat").play("5").asked()).startsWith("Move");
    }

    @Test
    void aNimbleManRollsAgainOnceToPassOverOrClimbButNotToSpring() {
        assertThat(alone("nimble")
                        .on(FENCE)
                        .move("select A1", "pass-over 12,10", "1", "2")
                        .fighter("A1")
                        .at())
                .isEqualTo(at("12,10"));
        assertThat(alone("nimble")
                        .on(ROOF)
                        .move("select A1", "climb 11,10", "1", "2")
                        .fighter("A1")
                        .elevation())
                .isEqualTo(250);
        assertThat(alone("nimble")
                        .on(ROOF)
                        .move("select A1", "climb 11,10", "1", "1")
                        .is("A1", Status.LYING))
                .isTrue();
        assertThat(swinging("nimble").play("1").is("A1", Status.LYING)).isTrue();
    }

    @Test
    void aBreastplateTakesOneFromEveryFeat() {
        assertThat(swinging("breastplate").asked()).endsWith("needing 3");
        assertThat(alone("breastplate")
                        .on(FENCE)
                        .move("select A1", "pass-over 12,10")
                        .asked())
                .endsWith("needing 3");
        assertThat(alone("breastplate")
                        .on(ROOF)
                        .move("select A1", "climb 11,10")
                        .asked())
                .endsWith("needing 3");
        assertThat(swinging("breastplate").play("6").is("A1", Status.SPENT)).isTrue();
    }

    @Test
    void theMenuOffersToChargeCloseTakeCoverClimbAndFallBack() {
        Scene scene = new Scene()
                .a(man(), "10,10")
                .b(man(), "10,16")
                .on(ROOF.withShape(Shape.box(at("10.6,9"), at("14,11"))))
                .on(feature(Terrain.OBSTACLE, "6,11", "8,11.2", 75).withCover(4))
                .move("select A1");
        assertThat(scene.moves())
                .map(text -> text.split(" ", -1)[0])
                .contains("charge", "close", "take-cover", "climb", "pass-over", "fall-back");
    }

    @Test
    void aViewSaysWhetherAPathIsLegalBeforeItIsPlayed() {
        SkirmishView view = GAME.view(alone().move("select A1").state(), GAME.seat("first"));
        assertThat(view.refusal(Movement.Walk.through(at("14,13")))).isEmpty();
        assertThat(view.refusal(Movement.Walk.through(at("15,14"))).get().code())
                .isEqualTo("too-far");
    }

    @Test
    void aSideDeploysEachFighterOnceInItsOwnZone() {
        Scene scene =
                new Scene().a(man(), "2,10").a(man(), "2,20").b(man(), "38,10").start(Phase.DEPLOYMENT);
        assertThat(scene.verdict("deploy A1 4.01,10")).isEqualTo("outside-the-zone");
        assertThat(scene.verdict("deploy A1 2,20.5")).isEqualTo("base-in-the-way");
        assertThat(scene.verdict("deploy A1 2.99,20.1")).isEqualTo("base-in-the-way");
        assertThat(scene.verdict("deploy A1 3,20")).isEqualTo("legal");
        assertThat(scene.verdict("deploy B1 2,30")).isEqualTo("not-deployable");
        assertThat(scene.play("deploy A1 4,30").verdict("deploy A1 3,30")).isEqualTo("not-deployable");
        assertThat(scene.fighter("A1").at()).isEqualTo(at("4,30"));
    }
}
