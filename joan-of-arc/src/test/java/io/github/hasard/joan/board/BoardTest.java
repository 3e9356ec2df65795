package io.github.hasard.joan.board;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Json;
import io.github.hasard.joan.JoanOfArc;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class BoardTest {

    private static final Board MEUNG = JoanOfArc.meung().start().map();

    /** A hex in thirds, with a hex in halves to its east and a whole hex to its west. */
    private static final Board SMALL = Json.parse("""
            {"hexes": {
              "whole": {"at": [0, 0], "areas": {"w": {}}},
              "thirds": {"at": [1, 0], "areas": {
                "t-east": {"edges": ["e", "se"]}, "t-west": {"edges": ["w", "sw"], "scenery": ["tree"]}, "t-north": {"edges": ["nw", "ne"]}}},
              "halves": {"at": [2, 0], "areas": {
                "h-west": {"edges": ["sw", "w", "nw"], "scenery": ["church"], "inside": {"name": "nave", "capacity": 3}},
                "h-east": {"edges": ["ne", "e", "se"]}}}}}""", "map").decode(Board::read);

    @Test
    void areasHoldEightSixOrFourLessTheirScenery() {
        assertThat(SMALL.areas().map(Area::capacity)).containsExactly(8, 4, 3, 4, 4, 3, 6);
    }

    @Test
    void areasAreAdjacentOnlyAcrossASharedEdge() {
        assertThat(neighbours("w")).containsExactly("t-west");
        assertThat(neighbours("t-north")).containsExactly("t-east", "t-west");
        assertThat(neighbours("h-west")).containsExactly("t-east", "nave", "h-east");
    }

    @Test
    void theInsideOfABuildingTouchesOnlyItsArea() {
        assertThat(neighbours("nave")).containsExactly("h-west");
    }

    @Test
    void rangeIsInHexesAndMovementInAreas() {
        assertThat(SMALL.range(area("w"), area("h-east"))).isEqualTo(2);
        assertThat(SMALL.steps(area("w"), area("h-east"))).isEqualTo(4);
    }

    @Test
    void aLineOfSightPassesOverTheAreasBetweenTwoCentres() {
        assertThat(SMALL.between(area("w"), area("t-east")).map(Area::name)).containsExactly("t-west");
        assertThat(SMALL.between(area("w"), area("t-west"))).isEmpty();
    }

    @Test
    void meungHasTheTwentyHexesOfItsTwelveTilesAndABridgeOfTwoAreas() {
        assertThat(MEUNG.areas().map(Area::cell).distinct()).hasSize(20);
        assertThat(MEUNG.areas()
                        .map(area -> Integer.valueOf(area.name().split("[AB]", -1)[0]))
                        .distinct())
                .containsExactlyInAnyOrder(2, 3, 4, 5, 8, 9, 11, 12, 13, 14, 15, 16);
        assertThat(MEUNG.marked("bridge").map(Area::name)).containsExactly("11A.1", "11A.2");
    }

    @Test
    void everyAreaOfEachMapCanBeReached() {
        for (Board board : List.of(JoanOfArc.compiegne(), JoanOfArc.chinon(), JoanOfArc.liberation())
                .map(game -> game.start().map())
                .append(MEUNG)) {
            assertThat(board.areas()).allMatch(area -> board.steps(board.areas().head(), area) < Board.UNREACHABLE);
        }
    }

    private static Area area(String name) {
        return SMALL.area(name).get();
    }

    private static Seq<String> neighbours(String name) {
        return SMALL.neighbours(area(name)).map(Area::name);
    }
}
