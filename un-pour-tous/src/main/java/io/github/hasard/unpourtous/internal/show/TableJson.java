package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.data.Json;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.table.Terrain;
import io.vavr.collection.Array;

/** A table in the form of its file, with every length in inches. */
public final class TableJson {
    private TableJson() {}

    public static Json of(Table table) {
        return Json.object()
                .with("name", table.name())
                .with("width", Inches.toJson(table.width()))
                .with("depth", Inches.toJson(table.depth()))
                .with(
                        "zones",
                        Array.of(
                                table.zone(Side.FIRST).corners(),
                                table.zone(Side.SECOND).corners()))
                .with("features", table.features().map(TableJson::of))
                .with(
                        "springs",
                        table.springs()
                                .map(spring -> Json.object()
                                        .with("name", spring.name())
                                        .with("from", spring.from())
                                        .with("to", spring.to())))
                .with("litter", table.litter());
    }

    private static Json of(Feature feature) {
        Json json = Json.object()
                .with("name", feature.name())
                .with("terrain", feature.terrain())
                .with("corners", feature.shape().corners())
                .with("height", Inches.toJson(feature.height()));
        json = feature.cover() > 0 ? json.with("cover", feature.cover()) : json;
        json = feature.climbable() ? json.with("climbable", true) : json;
        return feature.terrain() == Terrain.STAIRS ? json.with("rises", feature.rises()) : json;
    }
}
