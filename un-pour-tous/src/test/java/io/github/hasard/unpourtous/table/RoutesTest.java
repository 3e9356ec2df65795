package io.github.hasard.unpourtous.table;

import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.feature;
import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.Array;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoutesTest {
    private static final Table OPEN = Table.open("A field", 1600, 1200);

    private static Feature wall(String corner, String opposite) {
        return feature(Terrain.WALL, corner, opposite, 300);
    }

    /** Follows the waypoints, each of which must be a legal walk, and gives the length of the way. */
    private static int walk(Table table, String start, String end) {
        int length = 0;
        Point here = at(start);
        for (int legs = 0; !here.equals(at(end)); legs++) {
            Point next = table.waypoint(here, at(end));
            assertThat(legs).isLessThan(60);
            assertThat(table.canWalk(here, next)).as("%s to %s", here, next).isTrue();
            length += here.distanceTo(next);
            here = next;
        }
        return length;
    }

    @Test
    void aClearWalkIsStraight() {
        Table table = OPEN.with(wall("9,0", "11,4"));
        assertThat(table.waypoint(at("2,5"), at("5,9"))).isEqualTo(at("5,9"));
        assertThat(table.walkingDistance(at("2,5"), at("5,9"))).hasValue(500);
    }

    /** By the corners 6.5,7.5 and 9.5,7.5 it is 5 + 3 + 5 inches; a little elbow room adds under half an inch. */
    @Test
    void theWayRoundAWallIsByItsNearerEnd() {
        Table table = OPEN.with(wall("7,0", "9,7"));
        assertThat(walk(table, "3.5,3.5", "12.5,3.5")).isBetween(1300, 1350);
        assertThat(table.walkingDistance(at("3.5,3.5"), at("12.5,3.5")).orElseThrow())
                .isBetween(1300, 1350);
    }

    /** Up 7 by 2, across 1.5, down 5 by 2.5, across 1.5, and up 7 by 2: about 23.2 inches. */
    @Test
    void theWayThroughAChicaneIsFoundFromEitherEnd() {
        Table table = OPEN.with(wall("4,0", "4.5,8"), wall("8,4", "8.5,12"));
        assertThat(walk(table, "1.5,1.5", "11,10.5")).isBetween(2310, 2420);
        assertThat(walk(table, "11,10.5", "1.5,1.5")).isBetween(2310, 2420);
        assertThat(table.walkingDistance(at("1.5,1.5"), at("11,10.5")).orElseThrow())
                .isBetween(2310, 2420);
    }

    @Test
    void theWayRoundAPointedRockPassesJustOffItsPoint() {
        Shape rock = Shape.of(Array.of(at("5,0"), at("11,0"), at("8,6")));
        Point corner = OPEN.with(Feature.of("a rock", Terrain.WALL, rock, 300)).waypoint(at("3,5"), at("13,5"));
        // A base on the bisector clears both faces at 0.5 / sin 26.6 degrees = 1.12 inches.
        assertThat(corner.x()).isBetween(795, 805);
        assertThat(corner.y()).isBetween(712, 750);
    }

    @Test
    void ofTwoWaysTheOneOutOfTheMudIsTaken() {
        Table table = OPEN.with(wall("7,3", "9,8.5"));
        assertThat(table.waypoint(at("3.5,6.5"), at("12.5,6.5")).y()).isGreaterThan(850);
        assertThat(table.with(feature(Terrain.DIFFICULT, "6,8", "12,12", 0))
                        .waypoint(at("3.5,6.5"), at("12.5,6.5"))
                        .y())
                .isLessThan(300);
    }

    @ParameterizedTest
    @CsvSource({
        "NORTH,'6,3','10,6','6,6','10,9'",
        "SOUTH,'6,6','10,9','6,3','10,6'",
        "EAST,'3,4','6,8','6,4','10,8'",
        "WEST,'10,4','13,8','6,4','10,8'"
    })
    void theWayOntoATerraceIsByTheFootOfItsStairs(
            Heading rises, String low, String high, String corner, String opposite) {
        Feature terrace = feature(Terrain.PLATFORM, corner, opposite, 150);
        Table table = OPEN.with(feature(Terrain.STAIRS, low, high, 150).withRises(rises), terrace);
        Point top = terrace.shape().centre();
        for (String start : List.of("1,1", "15,11")) {
            assertThat(walk(table, start, top.text())).isBetween(at(start).distanceTo(top), 2200);
        }
    }

    @Test
    void thereIsNoWayIntoAClosedYardOrOntoARoofWithNoStairs() {
        Table table = OPEN.with(wall("7,0", "8,12"), feature(Terrain.PLATFORM, "1,7", "5,11", 300));
        assertThat(table.walkingDistance(at("3,3"), at("12,3"))).isEmpty();
        assertThat(table.waypoint(at("3,3"), at("12,3"))).isEqualTo(at("12,3"));
        assertThat(table.walkingDistance(at("3,3"), at("3,9"))).isEmpty();
    }

    /** Twenty pillars have more corners than are tried from any one spot. */
    @Test
    void theWayIsStillFoundOnACrowdedTable() {
        Feature[] pillars = Array.tabulate(20, i -> wall((2 + 2 * i) + ",9", (2.2 + 2 * i) + ",9.2"))
                .toJavaArray(Feature[]::new);
        Table table = Table.open("A cloister", 4800, 1000).with(pillars).with(wall("7,0", "9,7"));
        assertThat(walk(table, "3.5,3.5", "12.5,3.5")).isBetween(1300, 1350);
    }

    @Tag("whole-games")
    @Test
    void theWayIsFoundOnTheLargestTableWithTheMostTerrain() {
        Feature[] houses = Array.tabulate(200, i -> {
                    Point corner = Point.inches(10 + 11 * (i % 20), 10 + 22 * (i / 20));
                    return wall(corner.text(), new Point(corner.x() + 400, corner.y() + 400).text());
                })
                .toJavaArray(Feature[]::new);
        Table town = Table.open("A town", 24_000, 24_000).with(houses);
        // Along the first row of houses. Ways on so large a table are rough, but within a twentieth of the straight
        // line.
        assertThat(walk(town, "2,12", "230,12")).isBetween(22_800, 22_800 * 105 / 100);
    }
}
