package io.github.hasard.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Json;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class SceneTest {
    @Test
    void scenesMadeAlikeAreEqualAndOneFigureTellsThemApart() {
        Scene scene = Toy.scene();
        assertThat(Toy.scene()).isEqualTo(scene).hasSameHashCodeAs(scene);
        Piece hurt = scene.pieces().head().withFigures(Toy.UNIT.filled(1, 4).upTo(3));
        assertThat(scene.withPieces(scene.pieces().update(0, hurt))).isNotEqualTo(scene);
        assertThat(Toy.UNIT.filled(2, 4)).isNotEqualTo(Toy.UNIT.filled(2, 4).upTo(3));
    }

    @Test
    void figuresKeepTheirOwnNumbersAndRefuseTheWrongCount() {
        int[] values = {2, 4};
        Figures figures = Toy.UNIT.filled(values).upTo(3);
        values[0] = 9;
        assertThat(figures).hasToString("health 2 of 3, dice 4");
        assertThat(figures.get("dice")).containsExactly(4);
        assertThat(figures.get("luck")).isEmpty();
        assertThatThrownBy(() -> Toy.UNIT.filled(1)).hasMessage("1 number cannot fill the figures health, dice.");
        assertThatThrownBy(() -> Toy.UNIT.upTo(1, 2, 3)).hasMessageContaining("3 numbers");
        assertThatThrownBy(() -> Figures.named("a", "a")).hasMessageContaining("a key of its own");
    }

    @Test
    void aScaleHasNorthAtTheTop() {
        var scale = new Scene.Scale(new Spot(20, 500), 30);
        assertThat(scale.spot(2, 1.5)).isEqualTo(new Spot(80, 455));
        assertThat(scale.east(new Spot(80, 455))).isEqualTo(2);
        assertThat(scale.north(new Spot(80, 455))).isEqualTo(1.5);
    }

    @Test
    void theJsonListsPlacesAndPiecesByIdWithTheirDrawings() {
        Scene scene = Toy.scene().withAction(Option.some(Toy.volley()));
        Drawing dot = new Ink().circle(1.004, 2.5, 3, "solid red").titled("a dot");
        Json json = scene.withPieces(Array.of(scene.pieces().head().withDrawing(dot)))
                .toJson();
        assertThat(json.get("places")
                        .get()
                        .items()
                        .flatMap(place -> place.get("id"))
                        .flatMap(Json::text))
                .containsExactly("west", "middle", "east");
        assertThat(json.get("pieces").get().items().head()).isEqualTo(Json.parse("""
                {"id": "bows-1", "kind": "unit", "type": "unit", "name": "Long Bows 1", "side": "north", "place": "west",
                 "presence": "in-play", "figures": [{"key": "health", "value": 2, "maximum": 3}, {"key": "dice", "value": 4}],
                 "tags": [], "position": null, "size": 0, "text": [], "remark": "", "listed": true, "group": "",
                 "drawing": {"kind": "group", "points": [[0, 0]], "size": 1, "text": "a dot", "parts": [
                   {"kind": "circle", "style": "solid red", "points": [[1, 2.5]], "size": 3}]}}""", "expected"));
        assertThat(json.get("action").get().get("dice").get().items().head())
                .isEqualTo(Json.parse("{\"owner\": \"bows-1\", \"die\": \"red\", \"face\": \"kill\"}", "expected"));
        assertThat(Scene.FORM.typeScript()).contains("ScenePiece", "Array<SceneDrawing>");
    }

    @Test
    void packedCountersStayInsideAndClearOfEachOtherAndOfWhatIsTaken() {
        Seq<Spot> square = Array.of(new Spot(0, 0), new Spot(100, 0), new Spot(100, 100), new Spot(0, 100));
        var tree = new Packing.Taken(new Spot(20, 20), 10);
        for (int count = 1; count <= 20; count++) {
            Packing packing = Packing.of(count, 20, 2, square, new Spot(50, 50), Array.of(tree));
            double radius = packing.radius();
            assertThat(packing.spots()).hasSize(count).allSatisfy(spot -> {
                assertThat(List.of(spot.x(), spot.y())).allMatch(length -> length >= radius && length <= 100 - radius);
                assertThat(spot.distanceTo(tree.at())).isGreaterThanOrEqualTo(radius + 10);
                assertThat(packing.spots().remove(spot)).allMatch(other -> other.distanceTo(spot) >= 2 * radius);
            });
        }
        assertThat(Packing.of(1, 20, 2, square, new Spot(50, 50), Array.empty()))
                .isEqualTo(new Packing(20, Array.of(new Spot(50, 50))));
        assertThat(Packing.of(500, 20, 2, square, new Spot(50, 50), Array.empty())
                        .spots())
                .hasSize(500)
                .doesNotHaveDuplicates();
    }
}
