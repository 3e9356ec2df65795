package io.github.hasard.cli.table;

import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.View;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Picture;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/** What a page draws, as JSON. {@code api.js} has the types. */
final class Frames {
    private Frames() {}

    /** The view's scene as data, and its drawings as the library's SVG. */
    static Json picture(View view) {
        Scene scene = view.scene();
        Picture picture = Picture.of(scene);
        Scene data = scene.withBackdrop(Drawing.NONE)
                .withOverlay(Drawing.NONE)
                .withLegend(Array.empty())
                .withPlaces(scene.places().map(place -> place.withDrawing(Drawing.NONE)))
                .withPieces(scene.pieces()
                        .map(piece -> piece.withDrawing(Drawing.NONE).withIcon(Drawing.NONE)));
        return Json.object()
                .with("scene", data.toJson())
                .with("board", pane(picture.board()))
                .with("legend", pane(picture.legend()))
                .with("panel", pane(picture.panel()))
                .with("action", pane(picture.action()));
    }

    static Seq<Json> seats(Game<?, ?> game, Map<String, String> takers) {
        return game.seats()
                .map(seat -> Json.object()
                        .with("name", seat.name())
                        .with("side", seat.side())
                        .with("taker", takers.get(seat.name())));
    }

    private static Json pane(Picture.Pane pane) {
        return Json.object()
                .with("width", pane.width())
                .with("height", pane.height())
                .with(
                        "parts",
                        pane.parts()
                                .map(part -> Json.object()
                                        .with("role", part.role())
                                        .with("id", part.id())
                                        .with("x", part.at().x())
                                        .with("y", part.at().y())
                                        .with("markup", part.markup())));
    }
}
