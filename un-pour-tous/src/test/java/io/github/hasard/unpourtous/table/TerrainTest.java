package io.github.hasard.unpourtous.table;

import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.feature;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerrainTest {
    private static final Table OPEN = Table.open("A field", 2000, 3000);
    private static final Shape DIAMOND = Shape.of(Array.of(at("10,8"), at("12,10"), at("10,12"), at("8,10")));

    private static Table with(Terrain terrain, String corner, String opposite, int height) {
        return OPEN.with(feature(terrain, corner, opposite, height).withCover(4));
    }

    @ParameterizedTest
    @CsvSource({
        "'0.5,0.5',true",
        "'19.5,29.5',true",
        "'0.49,5',false",
        "'5,0.49',false",
        "'19.51,5',false",
        "'5,29.51',false"
    })
    void aBaseLiesWhollyOnTheTable(String spot, boolean on) {
        assertThat(OPEN.holds(at(spot))).isEqualTo(on);
        assertThat(OPEN.canStand(at(spot))).isEqualTo(on);
        assertThat(OPEN.canWalk(at("5,5"), at(spot))).isEqualTo(on);
    }

    @Test
    void aTableIsFromTenToTwoHundredAndFortyInchesWithZonesOfFourAtItsEnds() {
        Table table = Table.open("A road", 24_000, 1000);
        assertThat(table).hasToString("A road, 240 by 10 inches");
        assertThat(table.zone(Side.SECOND)).isEqualTo(Shape.box(at("236,0"), at("240,10")));
        assertThatThrownBy(() -> Table.open("A shelf", 999, 1000)).hasMessageContaining("10 to 240");
        assertThatThrownBy(() -> Table.open("A plain", 1000, 24_001)).hasMessageContaining("10 to 240");
    }

    @Test
    void aScaleIsAtLeastATenthOfAnInchAndAHurdleAtLeastAStep() {
        assertThat(new Scale(10, 10, 10, 10).radius()).isEqualTo(5);
        assertThatThrownBy(() -> new Scale(100, 100, 50, 49)).hasMessageContaining("hurdle");
        assertThatThrownBy(() -> new Scale(9, 100, 50, 200)).hasMessageContaining("tenth");
    }

    @Test
    void tablesShapesAndPointsAreEqualByValue() {
        Table walled = with(Terrain.WALL, "5,5", "8,8", 300);
        assertThat(walled)
                .isEqualTo(with(Terrain.WALL, "5,5", "8,8", 300))
                .isNotEqualTo(with(Terrain.WALL, "5,5", "8,9", 300));
        assertThat(walled).isNotEqualTo(OPEN).doesNotHaveSameHashCodeAs(OPEN);
        assertThat(DIAMOND)
                .hasToString("Shape(10,8 12,10 10,12 8,10)")
                .doesNotHaveSameHashCodeAs(Shape.box(at("1,1"), at("2,2")));
        assertThat(at("1,2")).isNotEqualTo(at("1,3")).isNotEqualTo(at("2,2")).doesNotHaveSameHashCodeAs(at("2,1"));
    }

    @Test
    void aShapeIsGivenInEitherDirectionWithNoThreeCornersInLine() {
        assertThat(Shape.of(DIAMOND.corners().reverse())).isEqualTo(DIAMOND);
        assertThat(Shape.of(Array.of(at("0,0"), at("6,0"), at("0,3"))).centre()).isEqualTo(at("2,1"));
        assertThatThrownBy(() -> Shape.of(Array.of(at("0,0"), at("2,0"), at("4,0"), at("0,4"))))
                .hasMessageContaining("convex");
    }

    @ParameterizedTest
    @CsvSource({
        "'8,10',true",
        "'12,10',true",
        "'10,8',true",
        "'10,12',true",
        "'11,11',true",
        "'11,11.01',false",
        "'8.5,8.5',false"
    })
    void aShapeIncludesItsEdge(String point, boolean inside) {
        assertThat(DIAMOND.contains(at(point))).isEqualTo(inside);
    }

    @ParameterizedTest
    @CsvSource({"'7.5,10','7.51,10'", "'12.5,10','12.49,10'", "'10,7.5','10,7.51'", "'10,12.5','10,12.49'"})
    void aDiscThatOnlyTouchesAShapeDoesNotOverlapIt(String touching, String overlapping) {
        assertThat(DIAMOND.overlaps(at(touching), 50)).isFalse();
        assertThat(DIAMOND.overlaps(at(overlapping), 50)).isTrue();
        assertThat(DIAMOND.overlaps(at(overlapping), at(overlapping), 50)).isTrue();
    }

    @Test
    void aPointTurnsAnticlockwiseByTwelfthsOfACircle() {
        assertThat(at("13,14").turnedAbout(at("10,10"), 3)).isEqualTo(at("6,13"));
        assertThat(at("12,10").turnedAbout(at("10,10"), -1)).isEqualTo(at("11.73,9"));
        assertThat(at("10,10").towards(at("13,14"), -100)).isEqualTo(at("9.4,9.2"));
        assertThat(at("10,10").towards(at("10,10"), 100)).isEqualTo(at("10,10"));
    }

    @ParameterizedTest
    @CsvSource({"NORTH,'7,5.5','7,8.5'", "SOUTH,'7,8.5','7,5.5'", "EAST,'5.5,7','8.5,7'", "WEST,'8.5,7','5.5,7'"})
    void stairsRiseInHalfInchStepsTheWayThatTheySay(Heading rises, String foot, String head) {
        Table table = OPEN.with(feature(Terrain.STAIRS, "5,5", "9,9", 200).withRises(rises));
        assertThat(table.heightAt(at(foot))).isEqualTo(50);
        assertThat(table.heightAt(at(head))).isEqualTo(200);
    }

    @Test
    void stairsOfAnOddHeightHaveEqualStepsOfLessThanHalfAnInch() {
        Table table = with(Terrain.STAIRS, "5,5", "7,8", 120);
        assertThat(Array.of("6,5.5", "6,6.5", "6,7.5").map(spot -> table.heightAt(at(spot))))
                .containsExactly(40, 80, 120);
    }

    @ParameterizedTest
    @CsvSource({"50,true", "51,false"})
    void halfAnInchIsWalkedUpOrDownFromOneRoofToAnother(int rise, boolean walked) {
        Table table =
                with(Terrain.PLATFORM, "2,2", "10,8", 200).with(feature(Terrain.PLATFORM, "10,2", "18,8", 200 + rise));
        assertThat(table.canWalk(at("5,5"), at("15,5"))).isEqualTo(walked);
        assertThat(table.canWalk(at("15,5"), at("5,5"))).isEqualTo(walked);
        assertThat(table.isDrop(at("10.5,5"), at("9.5,5"))).isEqualTo(!walked);
    }

    @Test
    void aManWalksAlongARoofButNotOffItNorThroughAChimney() {
        Table table = with(Terrain.PLATFORM, "2,2", "10,8", 200).with(feature(Terrain.OBSTACLE, "6,2", "7,4", 300));
        assertThat(table.canWalk(at("3,6"), at("10,6"))).isTrue();
        assertThat(table.canWalk(at("3,6"), at("10.01,6"))).isFalse();
        assertThat(table.canWalk(at("3,3"), at("9,3"))).isFalse();
    }

    @Test
    void nobodyStandsOnAnObstacleOrCrossesAWallHoweverLow() {
        assertThat(with(Terrain.OBSTACLE, "5,5", "8,8", 50).heightAt(at("6,6"))).isZero();
        Table kerb = with(Terrain.WALL, "5,5", "5.2,8", 10);
        assertThat(kerb.canWalk(at("4,6"), at("6,6"))).isFalse();
        assertThat(kerb.canStand(at("5,6"))).isFalse();
        assertThat(kerb.allows(Feat.PASS_OVER, at("4,6"), at("6,6"))).isFalse();
    }

    @Test
    void passingOverSpansABaseAndTwoInchesAndNeverGoesWhereAWalkWould() {
        Table fenced = with(Terrain.OBSTACLE, "5,1", "5.2,9", 200);
        assertThat(fenced.allows(Feat.PASS_OVER, at("4,5"), at("7,5"))).isTrue();
        assertThat(fenced.allows(Feat.PASS_OVER, at("4,5"), at("7.01,5"))).isFalse();
        assertThat(fenced.allows(Feat.PASS_OVER, at("4,5"), at("5.5,5"))).isFalse();
        assertThat(fenced.allows(Feat.PASS_OVER, at("7,5"), at("9,5"))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"200,true,false", "201,false,true"})
    void upToTwoInchesIsPassedOverAndAnythingHigherIsClimbed(int rise, boolean passed, boolean climbed) {
        Table table = with(Terrain.PLATFORM, "1,1", "5,9", 100)
                .with(feature(Terrain.PLATFORM, "5,1", "9,9", 100 + rise).withClimbable(true));
        assertThat(table.allows(Feat.PASS_OVER, at("4.5,5"), at("6,5"))).isEqualTo(passed);
        assertThat(table.allows(Feat.PASS_OVER, at("6,5"), at("4.5,5"))).isEqualTo(passed);
        assertThat(table.allows(Feat.CLIMB, at("4.5,5"), at("6,5"))).isEqualTo(climbed);
        assertThat(table.allows(Feat.CLIMB, at("6,5"), at("4.5,5"))).isEqualTo(climbed);
        assertThat(table.allows(Feat.CLIMB, at("4.5,5"), at("6.01,5"))).isFalse();
    }

    @Test
    void aSpringWorksBothWaysFromWithinABaseOfItsEnds() {
        Table table = OPEN.withSpring("a rope", at("5,5"), at("10,5"));
        assertThat(table.allows(Feat.SPRING, at("11,5"), at("5,6"))).isTrue();
        assertThat(table.allows(Feat.SPRING, at("11.01,5"), at("5,6"))).isFalse();
        assertThat(table.allows(Feat.SPRING, at("5,5"), at("10,6.01"))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"OBSTACLE,200,true", "OBSTACLE,201,false", "WALL,100,false"})
    void aSpringClearsTwoInchesButNoWall(Terrain terrain, int height, boolean clears) {
        Table table = with(terrain, "7,1", "8,9", height).withSpring("a rope", at("5,5"), at("10,5"));
        assertThat(table.allows(Feat.SPRING, at("5,5"), at("10,5"))).isEqualTo(clears);
        assertThat(table.crossings().count(crossing -> crossing.feat() == Feat.SPRING))
                .isEqualTo(clears ? 2 : 0);
    }

    @ParameterizedTest
    @CsvSource({"200,true", "201,false"})
    void aRopeIsNotCaughtFromMoreThanTwoInchesBelowItsEnd(int height, boolean caught) {
        Table table = with(Terrain.PLATFORM, "1,1", "5,9", 100)
                .with(feature(Terrain.PLATFORM, "5,1", "7,9", 100 + height))
                .withSpring("a rope", at("5.2,5"), at("12,5"));
        assertThat(table.allows(Feat.SPRING, at("4.4,5"), at("12,5"))).isEqualTo(caught);
    }

    @ParameterizedTest
    @CsvSource({"250,true", "251,false"})
    void aRailMoreThanHalfAnInchHighStopsAShoveOverTheEdge(int top, boolean falls) {
        Table table = with(Terrain.PLATFORM, "1,1", "5,9", 200).with(feature(Terrain.OBSTACLE, "5,1", "5.1,9", top));
        assertThat(table.isDrop(at("4.4,5"), at("5.4,5"))).isEqualTo(falls);
    }

    @Test
    void difficultGroundIsMeasuredAlongTheLineAcrossEveryPatch() {
        Table table =
                OPEN.with(feature(Terrain.DIFFICULT, "8,0", "10,9", 0), feature(Terrain.DIFFICULT, "2,0", "4,9", 0));
        assertThat(table.difficulty(at("1,5"), at("9,5"))).isEqualTo(300);
        assertThat(table.difficulty(at("1,1"), at("5,4"))).isEqualTo(250);
        assertThat(table.difficulty(at("5,5"), at("7,5"))).isZero();
    }

    @ParameterizedTest
    @CsvSource({"100,true", "101,false"})
    void menSeeEachOtherOverWhatIsNoHigherThanTheirEyes(int height, boolean seen) {
        assertThat(with(Terrain.WALL, "9,0", "11,20", height).sees(at("5,5"), 100, at("15,5"), 100))
                .isEqualTo(seen);
    }

    @Test
    void aLineOfSightAlongAWallIsCutAndOneBesideItIsNot() {
        Table table = with(Terrain.WALL, "9,5", "11,8", 300);
        assertThat(Array.of("9", "11", "8.99", "11.01").map(x -> table.sees(at(x + ",1"), 100, at(x + ",15"), 100)))
                .containsExactly(false, false, true, true);
        assertThat(Array.of("5", "8", "4.99", "8.01").map(y -> table.sees(at("1," + y), 100, at("15," + y), 100)))
                .containsExactly(false, false, true, true);
    }

    /** From an eye an inch up to feet 8 inches away, the line is half an inch high halfway. */
    @Test
    void coverIsWhatStandsAboveTheLineToTheTargetsFeet() {
        Function<Integer, Seq<Cover>> behind =
                height -> with(Terrain.OBSTACLE, "7,1", "9,9", height).cover(at("5,5"), 100, at("13,5"));
        assertThat(behind.apply(51).map(Cover::distance)).containsExactly(200);
        assertThat(behind.apply(50)).isEmpty();
    }

    @Test
    void somethingTallerThanAManGivesCoverWhenTheLineGrazesIt() {
        assertThat(with(Terrain.WALL, "9,5.34", "11,6", 101).cover(at("5,5"), 100, at("15,5")))
                .hasSize(1);
        assertThat(with(Terrain.WALL, "9,5.35", "11,6", 101).cover(at("5,5"), 100, at("15,5")))
                .isEmpty();
        assertThat(with(Terrain.WALL, "9,5.2", "11,6", 100).cover(at("5,5"), 25, at("15,5")))
                .isEmpty();
    }

    @Test
    void aShooterWithinAThirdOfAnInchOfCoverShootsFromBehindIt() {
        Table table = with(Terrain.OBSTACLE, "7,1", "8,9", 95);
        assertThat(table.cover(at("6.21,5"), 100, at("12,5"))).isEmpty();
        assertThat(table.cover(at("6.2,5"), 100, at("12,5"))).hasSize(1);
    }

    @Test
    void aThicketGivesCoverButNeverBlocksSightOrOffersShelter() {
        Table table = with(Terrain.DIFFICULT, "7,1", "9,9", 300);
        assertThat(table.sees(at("5,5"), 100, at("13,5"), 100)).isTrue();
        assertThat(table.cover(at("5,5"), 100, at("13,5"))).hasSize(1);
        assertThat(table.shelters()).isEmpty();
    }

    @Test
    void sheltersStandJustClearOfEachSideOfCoverAndNeverOffTheTable() {
        Seq<Shelter> shelters = with(Terrain.WALL, "5,0", "9,2", 300).shelters();
        assertThat(shelters.map(Shelter::at))
                .containsExactlyInAnyOrder(at("9.55,1"), at("8,2.55"), at("6,2.55"), at("4.45,1"));
        assertThat(OPEN.with(feature(Terrain.WALL, "5,5", "9,9", 300)).shelters())
                .isEmpty();
    }

    /** The tangent of 60 degrees is 1.732. */
    @ParameterizedTest
    @CsvSource({
        "'13,14',true",
        "'9.5,17.5',true",
        "'17,10',true",
        "'18.5,7.5',false",
        "'6,15',false",
        "'7,6',false",
        "'14,7',false"
    })
    void aShelterFacesWhatIsWithinSixtyDegreesOfStraightAcrossItsCover(String threat, boolean faced) {
        assertThat(new Shelter(at("10,10"), at("10.3,10.4")).faces(at(threat))).isEqualTo(faced);
    }

    @Test
    void crossingsGoBothWaysOverWhatCanBePassedOverOrClimbed() {
        Table table = with(Terrain.OBSTACLE, "5,0", "6.5,2", 100)
                .with(feature(Terrain.PLATFORM, "18,28", "20,30", 300).withClimbable(true));
        assertThat(table.crossings()
                        .filter(crossing -> crossing.feat() == Feat.PASS_OVER)
                        .map(Crossing::from))
                .contains(at("4.45,1"), at("7.05,1"));
        assertThat(table.crossings().filter(crossing -> crossing.feat() == Feat.CLIMB))
                .hasSize(4);
        assertThat(table.crossings()).allMatch(crossing -> table.crossings().contains(crossing.reversed()));
        assertThat(with(Terrain.WALL, "5,5", "6,6", 100).crossings()).isEmpty();
    }
}
