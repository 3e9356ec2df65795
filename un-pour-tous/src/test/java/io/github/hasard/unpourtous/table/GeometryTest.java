package io.github.hasard.unpourtous.table;

import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.feature;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.game.Seed;
import io.github.hasard.unpourtous.Scene;
import io.vavr.collection.Array;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeometryTest {
    private static final Table OPEN = Table.open("A field", 2000, 2000);

    @Test
    void distancesRoundUpToAHundredthOfAnInch() {
        assertThat(at("0,0").distanceTo(at("3,4"))).isEqualTo(500);
        assertThat(at("0,0").distanceTo(at("1,1"))).isEqualTo(142);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1,", "1,2,3", "a,b", "1.234,1", "1e3,1", "1000,1", ""})
    void aPointIsTwoLengthsOfAtMostTwoDecimals(String text) {
        assertThat(Point.tryParse(text)).isEmpty();
    }

    @Test
    void aShapeMustBeConvex() {
        assertThatThrownBy(() -> Shape.of(Array.of(at("0,0"), at("4,0"), at("1,1"), at("0,4"))))
                .hasMessageContaining("convex");
    }

    @Test
    void aBaseMayTouchAWallButNotOverlapIt() {
        Table table = OPEN.with(feature(Terrain.WALL, "5,5", "8,8", 300));
        assertThat(table.canStand(at("4.5,6"))).isTrue();
        assertThat(table.canStand(at("4.51,6"))).isFalse();
        assertThat(table.canWalk(at("4.5,1"), at("4.5,12"))).isTrue();
        assertThat(table.canWalk(at("4.51,1"), at("4.51,12"))).isFalse();
    }

    @Test
    void aBaseIsRoundAtACorner() {
        Table table = OPEN.with(feature(Terrain.WALL, "5,5", "8,8", 300));
        assertThat(table.canStand(at("4.7,4.6"))).isTrue();
        assertThat(table.canStand(at("4.7,4.61"))).isFalse();
    }

    @Test
    void halfAnInchIsSteppedOverForFree() {
        assertThat(OPEN.with(feature(Terrain.OBSTACLE, "5,1", "5.2,9", 50)).canWalk(at("3,5"), at("7,5")))
                .isTrue();
        assertThat(OPEN.with(feature(Terrain.OBSTACLE, "5,1", "5.2,9", 51)).canWalk(at("3,5"), at("7,5")))
                .isFalse();
    }

    @Test
    void stairsAreWalkedFromTheirFootButNotEnteredFromTheSide() {
        Table table =
                OPEN.with(feature(Terrain.STAIRS, "5,5", "7,9", 200), feature(Terrain.PLATFORM, "3,9", "9,12", 200));
        assertThat(table.canWalk(at("6,4"), at("6,10"))).isTrue();
        assertThat(table.canWalk(at("6,10"), at("6,4"))).isTrue();
        assertThat(Array.of("6,5.5", "6,6.5", "6,7.5", "6,8.5").map(spot -> table.heightAt(at(spot))))
                .containsExactly(50, 100, 150, 200);
        assertThat(table.canWalk(at("3,7.5"), at("6,7.5"))).isFalse();
        assertThat(table.canWalk(at("4,10"), at("4,7"))).isFalse();
    }

    @Test
    void overlappingDifficultGroundCountsOnce() {
        Table table =
                OPEN.with(feature(Terrain.DIFFICULT, "4,0", "7,9", 0), feature(Terrain.DIFFICULT, "6,0", "8,9", 0));
        assertThat(table.difficulty(at("1,5"), at("11,5"))).isEqualTo(400);
    }

    @Test
    void anEyeSeesOverWhatIsLowerThanItsLine() {
        Table table = OPEN.with(feature(Terrain.WALL, "9,0", "11,20", 200));
        assertThat(table.sees(at("5,5"), 100, at("15,5"), 100)).isFalse();
        // From 4 inches up the line to an eye at 1 inch is 2.2 high at the wall's far side; from 3, it is 1.8.
        assertThat(table.sees(at("5,5"), 400, at("15,5"), 100)).isTrue();
        assertThat(table.sees(at("5,5"), 300, at("15,5"), 100)).isFalse();
    }

    @Test
    void theWayRoundAWallGoesByItsCorner() {
        Table table = OPEN.with(feature(Terrain.WALL, "9,0", "11,10", 300));
        assertThat(table.waypoint(at("5,5"), at("15,5")).isWithin(100, at("9,10")))
                .isTrue();
    }

    @Test
    void theTavernsStairsLeadToItsGalleryAndItsChandelierToTheLongTable() {
        Table tavern = Scene.RULES.table("tavern");
        assertThat(tavern.heightAt(at("11,14.5"))).isEqualTo(250);
        assertThat(tavern.walkingDistance(at("2,6"), at("11,14.5"))).isPresent();
        assertThat(tavern.allows(Feat.SPRING, at("11,13.5"), at("11,9"))).isTrue();
    }

    @Property(seed = "1", tries = 3000)
    void sightIsSymmetric(@ForAll long seed) {
        RandomGenerator random = Seed.of(seed).generator();
        Table table = Scene.RULES.tables().values().get(random.nextInt(3));
        Point one = anywhere(table, random);
        Point other = anywhere(table, random);
        int oneEye = table.heightAt(one) + 25 + random.nextInt(76);
        int otherEye = table.heightAt(other) + 25 + random.nextInt(76);
        assertThat(table.sees(one, oneEye, other, otherEye)).isEqualTo(table.sees(other, otherEye, one, oneEye));
    }

    @Property(seed = "1", tries = 1000)
    void aSweptBaseMeetsAShapeExactlyWhenTheirDistanceIsUnderItsRadius(@ForAll long seed) {
        RandomGenerator random = Seed.of(seed).generator();
        Shape shape = random.nextBoolean()
                ? Shape.box(at("8,6"), at("13,11"))
                : Shape.of(Array.of(at("8,6"), at("13,8"), at("12,13"), at("7,11")));
        Point from = anywhere(OPEN, random);
        Point to = anywhere(OPEN, random);
        double distance = Plane.distance(shape, from, to);
        if (Math.abs(distance - 50) > 1e-6) {
            assertThat(shape.overlaps(from, to, 50)).isEqualTo(distance < 50);
        }
    }

    @Test
    void aCrowdedTableStopsWhatAnyOneOfItsWallsWouldStop() {
        RandomGenerator random = Seed.of(1).generator();
        Table bare = Table.open("A town", 6000, 9000);
        Array<Feature> walls = Array.fill(150, () -> anywhere(bare, random))
                .map(at ->
                        Feature.of("a wall", Terrain.WALL, Shape.box(at, new Point(at.x() + 150, at.y() + 90)), 300));
        Table town = bare.with(walls.toJavaArray(Feature[]::new));
        int open = 0;
        for (int i = 0; i < 2000; i++) {
            Point from = anywhere(bare, random);
            Point to = from.towards(anywhere(bare, random), random.nextInt(1200));
            boolean clear = bare.holds(to) && !walls.exists(wall -> wall.shape().overlaps(from, to, 50));
            assertThat(town.canWalk(from, to)).isEqualTo(clear);
            assertThat(town.canStand(to))
                    .isEqualTo(
                            bare.holds(to) && !walls.exists(wall -> wall.shape().overlaps(to, 50)));
            open += clear ? 1 : 0;
        }
        assertThat(open).isBetween(200, 1800);
    }

    private static Point anywhere(Table table, RandomGenerator random) {
        return new Point(random.nextInt(table.width()), random.nextInt(table.depth()));
    }
}
