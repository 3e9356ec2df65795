package io.github.hasard.features;

import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Spot;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A scene's places, by id, and what their rows hold whoever stands there. Scenes of one map can share it. */
final class Ground {
    private final Place[] places;
    private final Option<Scene.Scale> scale;
    private final Index rows;

    /** @param room how many places have rows */
    Ground(Scene scene, int room) {
        places = scene.places().take(room).toJavaArray(Place[]::new);
        scale = scene.scale();
        rows = new Index(scene.places().take(room).map(Place::id));
    }

    int size() {
        return places.length;
    }

    Place place(int row) {
        return places[row];
    }

    /** A place's row, or -1. */
    int rowOf(String id) {
        return rows.of(id);
    }

    /** Whether a scene's places would have the same rows, on the same scale. */
    boolean fits(Scene scene, int room) {
        Seq<Place> others = scene.places();
        if (Math.min(others.size(), room) != places.length || !scene.scale().equals(scale)) {
            return false;
        }
        for (int i = 0; i < places.length; i++) {
            if (!others.get(i).id().equals(places[i].id())) {
                return false;
            }
        }
        return true;
    }

    void tell(Place place, Cells cells) {
        cells.word(Usual.KIND, place.kind());
        cells.figures(place.figures());
        Rows.tags(place.tags(), cells);
        int nth = 0;
        for (String neighbour : place.neighbours()) {
            Rows.refer(Family.PLACE, Rows.NEIGHBOURS.key(nth++), rowOf(neighbour), cells);
        }
        if (scale.isDefined() && !place.outline().isEmpty()) {
            extent(place.outline(), scale.get(), cells);
        }
    }

    private static void extent(Seq<Spot> outline, Scene.Scale scale, Cells cells) {
        var east = outline.toJavaStream().mapToDouble(scale::east).summaryStatistics();
        var north = outline.toJavaStream().mapToDouble(scale::north).summaryStatistics();
        cells.add(Family.PLAIN, "east", (east.getMin() + east.getMax()) / 2);
        cells.add(Family.PLAIN, "north", (north.getMin() + north.getMax()) / 2);
        cells.add(Family.PLAIN, "width", east.getMax() - east.getMin());
        cells.add(Family.PLAIN, "depth", north.getMax() - north.getMin());
    }
}
