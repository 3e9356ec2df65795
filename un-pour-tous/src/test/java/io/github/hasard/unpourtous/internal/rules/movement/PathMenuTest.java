package io.github.hasard.unpourtous.internal.rules.movement;

import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.feature;
import static io.github.hasard.unpourtous.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Terrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathMenuTest {
    private static final Feature FENCE = feature(Terrain.OBSTACLE, "12,5", "12.2,15", 75);

    /** A1 at 10,10, with an enemy far to the east. */
    private static Scene far(String... things) {
        return apart(man(things), 15, man());
    }

    private static Scene menu(Scene scene) {
        return scene.move("select A1");
    }

    private static Scene withStone(String spot, String... things) {
        return far(things).on(table -> table.withLitter(new Litter("stone", at(spot))));
    }

    @Test
    void onOpenGroundAManMayCloseOrFallBackAWholeMoveLieDownOrStay() {
        assertThat(menu(far()).moves()).containsExactly("close 16,10", "fall-back 4,10", "lie-down", "pass");
    }

    @Test
    void closingStopsAtTheEdgeOfTheEnemysControlZone() {
        Scene scene = menu(apart(man(), 4, man()));
        assertThat(scene.end("close").x()).isBetween(1290, 1300);
        assertThat(scene.moves("close").get(0)).matches("close [0-9.]+,10");
    }

    @Test
    void closingThroughMudCoversHalfTheGround() {
        Scene scene = menu(far().on(feature(Terrain.DIFFICULT, "12,5", "20,15", 0)));
        assertThat(scene.end("close").x()).isBetween(1395, 1400);
    }

    /** Stepping round one base adds well under an inch to a walk. */
    @ParameterizedTest
    @ValueSource(strings = {"12,10", "13,10.3", "13.5,9.8", "14.5,10"})
    void closingGoesRoundAFriend(String friend) {
        Scene scene = menu(far().a(man(), friend));
        assertThat(scene.end("close").x()).isBetween(1490, 1600);
    }

    @Test
    void closingGoesRoundAFriendOnTheSideThatAWallLeavesOpen() {
        Scene scene = menu(far().a(man(), "12,10").on(feature(Terrain.WALL, "5,10.6", "20,11", 300)));
        assertThat(scene.end("close").x()).isGreaterThan(1490);
        assertThat(scene.end("close").y()).isLessThan(1000);
    }

    @Test
    void closingGoesRoundTheNearerEndOfAWall() {
        Point end = menu(far().on(feature(Terrain.WALL, "12,2", "13,11", 300))).end("close");
        assertThat(end.x()).isGreaterThan(1500);
        assertThat(end.y()).isGreaterThan(1100);
    }

    @Test
    void closingStopsShortOfAWallWithNoWayRound() {
        Point end = menu(far().on(feature(Terrain.WALL, "14,0", "15,40", 300))).end("close");
        assertThat(end.x()).isBetween(1300, 1350);
    }

    @Test
    void aManWithALoadedPistolMayAdvanceWhatIsLeftOfHalfAMove() {
        assertThat(menu(far("pistol")).moves("advance")).containsExactly("advance 13,10");
        assertThat(menu(far("pistol").where("A1", man -> man.withMoved(100))).moves("advance"))
                .containsExactly("advance 12,10");
        assertThat(menu(far("pistol").where("A1", man -> man.withMoved(300))).moves("advance"))
                .isEmpty();
    }

    @Test
    void noAdvanceIsOfferedThatWouldNotKeepAShot() {
        assertThat(menu(far("bow")).moves("advance")).isEmpty();
        assertThat(menu(far("pistol").where("A1", man -> man.withGear(man.gear().map(gear -> gear.with(Load.EMPTY)))))
                        .moves("advance"))
                .isEmpty();
        assertThat(menu(apart(man("pistol"), 3, man())).moves("advance")).isEmpty();
    }

    @Test
    void aManFallsBackAslantFromAWallAndNotAtAllFromACorner() {
        Point end =
                menu(far().on(feature(Terrain.WALL, "8,9.8", "8.5,10.2", 300))).end("fall-back");
        assertThat(end.x()).isLessThan(600);
        assertThat(menu(new Scene().a(man(), "1,1").b(man(), "9,9")).moves("fall-back"))
                .isEmpty();
    }

    @Test
    void aManTakesTheNearestCoverThatStandsBetweenHimAndTheEnemy() {
        Scene scene = menu(far().on(
                        feature(Terrain.OBSTACLE, "11,13", "11.2,15", 75).withCover(4),
                        feature(Terrain.OBSTACLE, "13,9", "13.2,11", 75).withCover(4),
                        feature(Terrain.OBSTACLE, "11,4", "11.2,6", 75).withCover(4),
                        feature(Terrain.OBSTACLE, "6,9", "8.2,11", 75).withCover(4)));
        assertThat(scene.end("take-cover").isWithin(10, at("12.5,10"))).isTrue();
    }

    @Test
    void aManGoesRoundACornerToTakeCover() {
        Scene scene = menu(new Scene()
                .a(man(), "7.6,11.7")
                .b(man(), "30,10")
                .on(feature(Terrain.OBSTACLE, "7,9", "7.2,11", 75).withCover(4)));
        assertThat(scene.end("take-cover").isWithin(10, at("6.5,10"))).isTrue();
    }

    @Test
    void coverOutOfReachOrThatIsNoCoverIsNotOffered() {
        assertThat(menu(far().on(feature(Terrain.OBSTACLE, "17,9", "17.2,11", 75)
                                .withCover(4)))
                        .moves("take-cover"))
                .isEmpty();
        assertThat(menu(far().on(FENCE)).moves("take-cover")).isEmpty();
    }

    /** A move of 6, half a base, and an arm of half an inch. */
    @Test
    void aManWithNothingToShootMayFetchAStoneWithinSevenInches() {
        Scene scene = menu(withStone("10,16.9"));
        assertThat(scene.play(scene.moves("fetch").get(0)).moves()).containsExactly("pick-up stone", "pass");
        assertThat(menu(withStone("10,17.1")).moves("fetch")).isEmpty();
    }

    @Test
    void noFetchIsOfferedToAShooterThroughAWallOrForWhatIsAlreadyInReach() {
        assertThat(menu(withStone("10,14", "pistol")).moves("fetch")).isEmpty();
        assertThat(menu(withStone("10,14").on(feature(Terrain.WALL, "9,12", "11,12.5", 300)))
                        .moves("fetch"))
                .isEmpty();
        assertThat(menu(withStone("10,10.98")).moves("fetch")).isEmpty();
        assertThat(withStone("10,14", "fast").shoot("select A1", "dash", "6").moves("fetch"))
                .isEmpty();
    }

    @Test
    void aChargeIsListedAtAnyEnemyWithinAMove() {
        assertThat(menu(apart(man(), 6, man())).moves("charge")).hasSize(1);
        assertThat(menu(new Scene().a(man(), "10,10").b(man(), "17.02,10")).moves("charge"))
                .hasSize(1);
        Scene beyond = menu(new Scene().a(man(), "10,10").b(man(), "17.06,10"));
        assertThat(beyond.moves("charge")).isEmpty();
        assertThat(beyond.verdict("charge B1")).isEqualTo("no-way");
    }

    @Test
    void aChargeFindsItsWayRoundAnObstacle() {
        Scene scene = menu(new Scene()
                .a(man(), "10,11.2")
                .b(man(), "15,10")
                .on(feature(Terrain.OBSTACLE, "12,5", "12.2,10.5", 75)));
        assertThat(scene.verdict("charge B1 14,10")).isEqualTo("terrain");
        assertThat(scene.play("charge B1").isEngaged("A1")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"14,10", "14.1,10.5", "14.1,9.5"})
    void aChargeFindsItsWayRoundAFriendWhoIsAlreadyFighting(String friend) {
        assertThat(menu(apart(man(), 4, man()).a(man(), friend))
                        .play("charge B1")
                        .isEngaged("A1"))
                .isTrue();
    }

    @Test
    void theListedVaultIsTheOneLeastOutOfTheWay() {
        Scene ahead = menu(far().on(FENCE));
        assertThat(ahead.moves("pass-over")).hasSize(1);
        assertThat(ahead.end("pass-over").y()).isEqualTo(1000);
        assertThat(ahead.end("pass-over").x()).isBetween(1270, 1300);
        assertThat(menu(new Scene().a(man(), "10,10").b(man(), "20,16").on(FENCE))
                        .end("pass-over")
                        .y())
                .isBetween(1100, 1300);
    }

    @Test
    void aVaultIsListedOnlyIfTheMoveReachesTheFarSide() {
        assertThat(menu(far().on(feature(Terrain.OBSTACLE, "15,5", "15.2,15", 75)))
                        .moves("pass-over"))
                .hasSize(1);
        assertThat(menu(far().on(feature(Terrain.OBSTACLE, "15.4,5", "15.6,15", 75)))
                        .moves("pass-over"))
                .isEmpty();
    }

    @Test
    void aVaultOntoAnEnemyBehindAFenceIsListedAsACharge() {
        Scene scene = menu(new Scene().a(man(), "10,10").b(man(), "13.9,10").on(FENCE));
        assertThat(scene.moves("pass-over")).hasSize(1);
        assertThat(scene.play(scene.moves("pass-over").get(0), "2").isEngaged("A1"))
                .isTrue();
    }

    @Test
    void aManAtTheEndOfARopeIsOfferedTheSpring() {
        assertThat(menu(far().on(table -> table.withSpring("a rope", at("14,10"), at("10,10"))))
                        .moves("spring"))
                .containsExactly("spring 14,10");
    }

    @Test
    void aLyingManIsOfferedOnlyToCrawlOrToRise() {
        assertThat(menu(far().on(FENCE.withCover(4)).where("A1", Status.LYING)).moves())
                .map(text -> text.split(" ", -1)[0])
                .containsExactly("close", "fall-back", "stand-up", "pass");
    }

    @Test
    void closingStepsSidewaysFromAFriendWhoTouchesHim() {
        assertThat(menu(far().a(man(), "11.05,10")).end("close").x()).isBetween(1400, 1600);
    }
}
