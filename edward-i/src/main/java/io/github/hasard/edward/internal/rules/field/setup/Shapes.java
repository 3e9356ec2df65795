package io.github.hasard.edward.internal.rules.field.setup;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.battle.Terrain.Measure;
import io.github.hasard.edward.field.FieldMove.Lay;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.Grid;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;

/** Where each piece of ground may lie, and the squares that it then covers. */
public final class Shapes {
    private Shapes() {}

    public static Ground groundOf(Terrain terrain) {
        return Ground.valueOf(terrain.feature().name());
    }

    /** The first row between the deployment zones. */
    static int firstRow(Field field) {
        return field.get(Figure.DEPLOYMENT_ROWS) + 1;
    }

    static int lastRow(Field field) {
        return field.rows() - field.get(Figure.DEPLOYMENT_ROWS);
    }

    /** Each place for a patch between the deployment zones, cut down if it would not fit. */
    static java.util.List<Lay> patches(Field field, Ground ground, int columns, int rows) {
        int east = Math.min(columns, field.columns()) - 1;
        int north = Math.min(rows - 1, lastRow(field) - firstRow(field));
        var lays = new ArrayList<Lay>(field.columns() * field.rows());
        for (int row = firstRow(field); row + north <= lastRow(field); row++) {
            for (int column = 1; column + east <= field.columns(); column++) {
                lays.add(lay(ground, column, row, column + east, row + north));
            }
        }
        return lays;
    }

    /** Each place for a card's feature. */
    static Seq<Lay> places(Field field, Terrain terrain) {
        Ground ground = groundOf(terrain);
        return switch (terrain.feature()) {
            case ROAD -> columns(field, ground);
            case STREAM ->
                terrain.course() == Terrain.Course.FROM_EDGE_TO_EDGE
                        ? edgeToEdge(field, length(field, terrain))
                        : Array.ofAll(patches(field, ground, length(field, terrain), 1));
            case BRIDGE -> bridges(field);
            case BOG ->
                Array.ofAll(patches(field, ground, 1, 1)).filter(lay -> isFreeForBog(field, terrain, lay.from()));
            case POTHOLES ->
                Array.ofAll(patches(
                        field,
                        ground,
                        potholes(field, terrain, Measure.WIDTH),
                        potholes(field, terrain, Measure.LENGTH)));
            case RIDGE, DITCH, HEDGE -> Array.ofAll(patches(field, ground, length(field, terrain), 1));
        };
    }

    /** The squares that a card's feature covers. */
    public static Seq<Square> covered(Field field, Terrain terrain, Lay lay) {
        return switch (terrain.feature()) {
            case BOG -> {
                int radius = squares(field, terrain, Measure.MAX_RADIUS, 1);
                yield field.land()
                        .squares()
                        .filter(square ->
                                square.distanceTo(lay.from()) <= radius && isFreeForBog(field, terrain, square));
            }
            case STREAM -> {
                var bend = new Square(lay.to().column(), lay.from().row());
                yield patch(lay.from(), bend).appendAll(patch(bend, lay.to())).distinct();
            }
            case DITCH, HEDGE -> line(lay);
            case ROAD, BRIDGE, POTHOLES, RIDGE -> patch(lay.from(), lay.to());
        };
    }

    /** The squares between two corners. */
    public static Seq<Square> patch(Square from, Square to) {
        int west = Math.min(from.column(), to.column());
        int south = Math.min(from.row(), to.row());
        int width = Math.abs(from.column() - to.column()) + 1;
        int depth = Math.abs(from.row() - to.row()) + 1;
        return Array.tabulate(width * depth, i -> Grid.square(Grid.at(west + i % width, south + i / width)));
    }

    /** A square in each column from the west end to the east, slanting if the ends are in different rows. */
    static Seq<Square> line(Lay lay) {
        int run = lay.to().column() - lay.from().column();
        int rise = lay.to().row() - lay.from().row();
        return Array.tabulate(
                run + 1,
                i -> new Square(
                        lay.from().column() + i,
                        lay.from().row() + (int) Math.round((double) rise * i / Math.max(1, run))));
    }

    /** A card's distance in squares; {@code usual} if the card gives none. */
    static int squares(Field field, Terrain terrain, Measure measure, int usual) {
        return terrain.inches().get(measure).map(field.figures()::squares).getOrElse(usual);
    }

    private static int length(Field field, Terrain terrain) {
        return Math.max(
                1,
                squares(field, terrain, Measure.LENGTH, squares(field, terrain, Measure.MAX_LENGTH, field.columns())));
    }

    private static int potholes(Field field, Terrain terrain, Measure measure) {
        int each = field.get(Figure.POTHOLE_INCHES);
        return Math.max(1, (terrain.inches().getOrElse(measure, each) + each - 1) / each);
    }

    private static Seq<Lay> columns(Field field, Ground ground) {
        return Array.rangeClosed(1, field.columns()).map(column -> lay(ground, column, 1, column, field.rows()));
    }

    /** Straight across, or in from a side edge as far as the length allows and then to a baseline. */
    private static Seq<Lay> edgeToEdge(Field field, int length) {
        int columns = field.columns();
        var lays = length >= columns ? patches(field, Ground.STREAM, columns, 1) : new ArrayList<Lay>();
        if (length >= field.rows()) {
            columns(field, Ground.STREAM).forEach(lays::add);
        }
        for (int row = firstRow(field); row <= lastRow(field); row++) {
            for (int baseline : new int[] {1, field.rows()}) {
                int run = Math.min(columns - 1, length - Math.abs(baseline - row));
                if (run > 1) {
                    lays.add(lay(Ground.STREAM, 1, row, run, baseline));
                    lays.add(lay(Ground.STREAM, columns, row, columns + 1 - run, baseline));
                }
            }
        }
        return Array.ofAll(lays);
    }

    /** A road has already bridged the stream where it crosses; otherwise any square of it will do. */
    private static Seq<Lay> bridges(Field field) {
        Seq<Square> squares = field.land().squares();
        return squares.exists(square -> field.ground(square) == Ground.BRIDGE)
                ? Array.empty()
                : squares.filter(square -> field.ground(square) == Ground.STREAM)
                        .map(square -> new Lay(Ground.BRIDGE, square, square));
    }

    private static boolean isFreeForBog(Field field, Terrain terrain, Square square) {
        int at = Grid.at(square);
        int clearance = squares(field, terrain, Measure.CLEARANCE, 0);
        return field.bodies().isEmpty(at)
                && field.bodies().nearest(Side.EDWARD, at, body -> Grid.distance(body.at(), at) < clearance) == null;
    }

    private static Lay lay(Ground ground, int column, int row, int toColumn, int toRow) {
        return new Lay(ground, Grid.square(Grid.at(column, row)), Grid.square(Grid.at(toColumn, toRow)));
    }
}
