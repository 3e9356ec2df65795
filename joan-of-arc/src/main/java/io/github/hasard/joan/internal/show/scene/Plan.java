package io.github.hasard.joan.internal.show.scene;

import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.board.Cell;
import io.github.hasard.joan.board.Edge;
import io.github.hasard.joan.board.Point;
import io.github.hasard.joan.board.Scenery;
import io.github.hasard.scene.Packing;
import io.github.hasard.scene.Packing.Taken;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Spot;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.DoubleSummaryStatistics;
import java.util.function.Consumer;

/** Where a map's areas lie in its scene. An area's name takes an edge, its scenery the corners and its counters the rest. */
final class Plan {
    private static final int MARGIN = 10;
    private static final int TALLEST = 860;

    /** A map that would need narrower hexes than this gets a wider scene instead, so that it can be read when enlarged. */
    private static final int NARROWEST = 110;

    private final Board map;
    private final double scale;
    private final Spot origin;
    private final int width;
    private final int height;

    Plan(Board map) {
        this.map = map;
        var xs = new DoubleSummaryStatistics();
        var ys = new DoubleSummaryStatistics();
        Consumer<Point> reach = corner -> {
            xs.accept(corner.x());
            ys.accept(corner.y());
        };
        map.areas().forEach(area -> area.outline().forEach(reach));
        map.water().forEach(cell -> corners(cell).forEach(reach));
        double wide = xs.getMax() - xs.getMin();
        double tall = ys.getMax() - ys.getMin();
        scale = Math.max(NARROWEST, Math.min(220, Math.min((Scene.WIDTH - 2 * MARGIN) / wide, TALLEST / tall)));
        width = Math.max(Scene.WIDTH, (int) Math.round(wide * scale) + 2 * MARGIN);
        height = (int) Math.ceil(tall * scale) + 2 * MARGIN;
        origin = new Spot((width - wide * scale) / 2 - xs.getMin() * scale, MARGIN - ys.getMin() * scale);
    }

    Board map() {
        return map;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** The width of a hex or a square. */
    double scale() {
        return scale;
    }

    Seq<Spot> outline(Area area) {
        return area.outline().map(this::spot);
    }

    Seq<Spot> hex(Cell cell) {
        return corners(cell).map(this::spot);
    }

    /** The middle of an area; for the inside of a building, where the building is drawn. */
    Spot middle(Area area) {
        return area.outside()
                .map(outside -> scenery(outside, outside.scenery().indexWhere(Scenery::isBuilding)))
                .getOrElse(() -> spot(area.centre()));
    }

    /** The ends of a line for lettering, just inside the edge that is so many places clockwise from the highest. */
    Tuple2<Spot, Spot> margin(Area area, int places) {
        Seq<Spot> corners = outline(area);
        var edges = corners.zip(corners.rotateLeft(1));
        var highest = edges.minBy(ends -> Math.round(ends._1.y() + ends._2.y()) * 10_000 + ends._1.x())
                .get();
        var edge = edges.get((edges.indexOf(highest) + places) % edges.size());
        double inset = (map.isGrid() ? 14 : 8) / edge._1.distanceTo(edge._2);
        double right = (edge._1.y() - edge._2.y()) * inset;
        double down = (edge._2.x() - edge._1.x()) * inset;
        return Tuple.of(edge._1.plus(right, down), edge._2.plus(right, down));
    }

    Spot scenery(Area area, int index) {
        Spot middle = spot(area.centre());
        Seq<Spot> sharpestThenLowest = outline(area)
                .sortBy(corner -> -1e8 * Math.round(middle.distanceTo(corner) / 5)
                        - 1e4 * Math.round(corner.y() - middle.y())
                        - corner.x());
        return middle.towards(sharpestThenLowest.get(index % sharpestThenLowest.size()), 0.6);
    }

    /** Places for an area's counters. */
    Packing pack(Area area, int counters) {
        if (area.isIndoors()) {
            return new Packing(
                    13, Array.range(0, counters).map(i -> middle(area).plus(21 * i - 10.5 * (counters - 1), 4)));
        }
        Tuple2<Spot, Spot> label = margin(area, 0);
        Seq<Taken> taken = area.scenery()
                .zipWithIndex((scenery, i) -> new Taken(scenery(area, i), scenery.isBuilding() ? 16 : 9))
                .appendAll(Array.of(0.4, 0.5, 0.6).map(share -> new Taken(label._1.towards(label._2, share), 3)));
        return Packing.of(counters, map.isGrid() ? 26 : 20, map.isGrid() ? 22 : 3, floor(area), middle(area), taken);
    }

    /** An area's outline, less the thickness of a castle's walls and the height of its lettering. */
    private Seq<Spot> floor(Area area) {
        Spot middle = middle(area).plus(0, scale / 2);
        return map.isGrid()
                ? outline(area).map(corner -> middle.towards(corner, 0.88).plus(0, -5))
                : outline(area);
    }

    private Spot spot(Point point) {
        return origin.plus(point.x() * scale, point.y() * scale);
    }

    private static Seq<Point> corners(Cell cell) {
        return Array.of(Edge.values()).map(cell::corner);
    }
}
