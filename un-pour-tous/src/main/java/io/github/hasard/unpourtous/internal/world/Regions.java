package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.game.Template;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Table;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** The parts of the table that a template's points may lie in. Each holds every legal point, and a little more. */
public final class Regions {
    private static final int SIDES = 24;
    /** How much further out than a circle the corners of a polygon around it are. */
    private static final double AROUND = 1 / StrictMath.cos(Math.PI / SIDES);
    /** Rounding moves a corner by less than this. */
    private static final int MARGIN = 2;

    private Regions() {}

    public static Template.Blank of(String name, Shape shape) {
        return blank(name, Array.of(shape.corners()));
    }

    /** Where a base may go within a distance of a point, and stay on the table. */
    public static Template.Blank disc(String name, Table table, Point centre, int radius) {
        int inset = table.scale().radius();
        Seq<Point> corners = arc(centre, radius * AROUND + MARGIN, 0, SIDES - 1);
        corners = clip(corners, point -> point.x() - inset);
        corners = clip(corners, point -> point.y() - inset);
        corners = clip(corners, point -> table.width() - inset - point.x());
        corners = clip(corners, point -> table.depth() - inset - point.y());
        return blank(name, Array.of(corners));
    }

    /** The points between two distances from a centre, as a northern and a southern half. */
    public static Template.Blank ring(String name, Point centre, int inner, int outer) {
        return blank(
                name,
                Array.of(0, SIDES / 2)
                        .map(first -> arc(centre, outer * AROUND + MARGIN, first, SIDES / 2)
                                .appendAll(arc(centre, Math.max(0, inner - MARGIN), first, SIDES / 2)
                                        .reverse())));
    }

    private static Seq<Point> arc(Point centre, double radius, int first, int sides) {
        return Array.rangeClosed(first, first + sides)
                .map(corner -> 2 * Math.PI * corner / SIDES)
                .map(angle -> new Point(
                        centre.x() + (int) Math.round(radius * StrictMath.cos(angle)),
                        centre.y() + (int) Math.round(radius * StrictMath.sin(angle))));
    }

    /** The part of a convex polygon in which a distance from some line is not negative. */
    private static Seq<Point> clip(Seq<Point> corners, Function<Point, Integer> inside) {
        return corners.zip(corners.rotateLeft(1)).flatMap(edge -> {
            int from = inside.apply(edge._1);
            int to = inside.apply(edge._2);
            return Option.when(from >= 0, edge._1)
                    .toArray()
                    .appendAll(Option.when((long) from * to < 0, () -> edge._1.part(edge._2, from, from - to)));
        });
    }

    private static Template.Blank blank(String name, Seq<Seq<Point>> polygons) {
        return Template.Blank.point(name, polygons.map(corners -> corners.map(Regions::corner)), "inches");
    }

    private static Template.Corner corner(Point point) {
        return new Template.Corner((double) point.x() / Inches.ONE, (double) point.y() / Inches.ONE);
    }
}
