package io.github.hasard.joan.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.hasard.joan.Scene;
import io.github.hasard.joan.internal.load.Ford;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where hexes, areas and squares lie. Neighbouring hexes are 1 apart, so a hex's corners are 1/√3 from its middle. */
class GeometryTest {

    private static final double RADIUS = 1 / Math.sqrt(3);

    private static Board map(String json) {
        return Ford.json(json).decode(Board::read);
    }

    private static void isAt(Point point, double x, double y) {
        assertThat(new double[] {point.x(), point.y()}).containsExactly(new double[] {x, y}, within(1e-9));
    }

    private static Seq<String> between(Board map, String from, String to) {
        return map.between(map.area(from).get(), map.area(to).get()).map(Area::name);
    }

    @Test
    void oddRowsAreSetHalfAHexToTheRight() {
        assertThat(List.of(Edge.values()).map(new Cell(2, 2)::across))
                .containsExactly(
                        new Cell(3, 2), new Cell(2, 3), new Cell(1, 3), new Cell(1, 2), new Cell(1, 1), new Cell(2, 1));
        assertThat(List.of(Edge.values()).map(new Cell(2, 3)::across))
                .containsExactly(
                        new Cell(3, 3), new Cell(3, 4), new Cell(2, 4), new Cell(1, 3), new Cell(2, 2), new Cell(3, 2));
        isAt(new Cell(2, 3).centre(), 2.5, 4.5 * RADIUS);
    }

    @ParameterizedTest
    @CsvSource({"1,2,0", "4,2,3", "1,5,3", "3,4,3", "0,3,1", "2,0,2", "4,-1,5"})
    void distanceIsTheFewestHexesCrossed(int column, int row, int hexes) {
        assertThat(new Cell(1, 2).hexesTo(new Cell(column, row))).isEqualTo(hexes);
    }

    @Test
    void aHexPointsUpAndItsCornersGoClockwiseFromTheTopOfItsEastSide() {
        Cell cell = new Cell(1, 2);
        isAt(cell.corner(Edge.E), 1.5, 2.5 * RADIUS);
        isAt(cell.corner(Edge.SW), 1, 4 * RADIUS);
        isAt(cell.corner(Edge.NE), 1, 2 * RADIUS);
    }

    @Test
    void aHalfAndAThirdOfAHexHaveFourCornersAndTheirCentresAmongThem() {
        Board map = map("""
                {'hexes': {'one': {'at': [0, 0], 'areas': {'east': {'edges': ['ne', 'e', 'se']}, 'west': {'edges': ['sw', 'w', 'nw']}}},
                           'two': {'at': [1, 0], 'areas': {'north': {'edges': ['ne', 'nw']}, 'a': {'edges': ['e', 'se']}, 'b': {'edges': ['sw', 'w']}}},
                           'three': {'at': [2, 0], 'areas': {'whole': {}}}}}""");
        assertThat(map.areas().map(area -> area.outline().size())).containsExactly(4, 4, 4, 4, 4, 6);
        assertThat(map.areas().map(Area::capacity)).containsExactly(6, 6, 4, 4, 4, 8);
        isAt(map.area("east").get().centre(), 0.25, 0);
        isAt(map.area("north").get().centre(), 1, -RADIUS / 2);
        assertThat(map.neighbours(map.area("east").get()).map(Area::name)).containsExactly("west", "b");
        assertThat(map.isGrid()).isFalse();
    }

    @Test
    void theInsideOfABuildingIsDrawnSmallWithinItsAreaAndHoldsTwo() {
        Board map = map(
                "{'hexes': {'h': {'at': [1, 2], 'areas': {'yard': {'scenery': ['house'], 'inside': {'name': 'mill'}}}}}}");
        Area mill = map.area("MILL").get();
        isAt(mill.centre(), 1.25, 3.25 * RADIUS);
        isAt(mill.outline().head(), 1.25 + 0.4 * 0.5, 3.25 * RADIUS - 0.4 * RADIUS / 2);
        assertThat(mill.outside().map(Area::name)).contains("yard");
        assertThat(List.<Object>of(mill.capacity(), mill.terrain())).containsExactly(2, Terrain.VILLAGE);
    }

    @Test
    void squaresTouchAlongRowsAndColumnsUnlessAWallPartsThemAndRangeGoesRoundWalls() {
        Board map = map("""
                {'squares': {'a': {'at': [2, 1]}, 'b': {'at': [3, 1], 'capacity': 2}, 'c': {'at': [2, 2]}, 'd': {'at': [3, 2]}},
                 'walls': [['b', 'a']], 'water': [[4, 4]]}""");
        assertThat(map.areas().map(area -> map.neighbours(area).mkString())).containsExactly("c", "d", "ad", "bc");
        assertThat(map.range(map.areas().get(0), map.areas().get(1))).isEqualTo(3);
        assertThat(map.areas().map(Area::capacity)).containsExactly(4, 2, 4, 4);
        assertThat(map.areas().head().outline())
                .containsExactly(new Point(1.5, 0.5), new Point(2.5, 0.5), new Point(2.5, 1.5), new Point(1.5, 1.5));
        assertThat(map.water()).containsExactly(new Cell(4, 4));
        assertThat(map.isGrid()).isTrue();
    }

    @Test
    void aLineAlongAnEdgePassesOverNeitherSideAndNoneOverTheInsideOfABuilding() {
        Board map = map("""
                {'hexes': {'a': {'at': [0, 0], 'areas': {'a': {}}},
                           'b': {'at': [1, 0], 'areas': {'b': {'scenery': ['house'], 'inside': {'name': 'in'}}}},
                           'c': {'at': [2, 0], 'areas': {'c': {}}}, 'd': {'at': [3, 0], 'areas': {'d': {}}},
                           'e': {'at': [0, 1], 'areas': {'e': {}}}, 'f': {'at': [1, 1], 'areas': {'f': {}}},
                           'g': {'at': [1, 2], 'areas': {'g': {}}}}}""");
        assertThat(between(map, "a", "d")).containsExactly("b", "c");
        assertThat(between(map, "c", "a")).containsExactly("b");
        assertThat(between(map, "a", "g")).containsExactly("e");
        assertThat(between(map, "a", "f")).isEmpty();
    }

    @Test
    void onlyForestsAndBuildingsBlockSightAndLargeBuildingsTakeTwoPlaces() {
        assertThat(List.of(Scenery.values()).filter(Scenery::isBuilding))
                .containsExactly(Scenery.HOUSE, Scenery.LARGE_HOUSE, Scenery.CHURCH);
        assertThat(List.of(Scenery.values()).map(Scenery::size)).containsExactly(1, 1, 1, 1, 1, 1, 2, 2);
        assertThat(Scene.row("plain tree", "forest", "village", "plain church")
                        .french("dummy@a")
                        .view(0)
                        .map()
                        .areas()
                        .map(Area::blocksSight))
                .containsExactly(false, true, false, true);
    }
}
