package io.github.hasard.pictures.joan;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.board.Cell;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.pictures.ink.Column.Entry;
import io.github.hasard.pictures.ink.Ink;
import io.github.hasard.pictures.ink.Lettering;
import io.github.hasard.pictures.ink.Part;
import io.github.hasard.pictures.ink.Spot;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/** The part of a picture that never changes: hexes with their terrain and scenery, or a castle's rooms and walls. */
record Land(Plan plan, Part drawing, Seq<Entry> legend) {
    private static final int TINTS = 5;

    /** The marks of the areas where the sides deploy, which are not worth the room that they would take. */
    private static final Seq<String> UNLETTERED = Array.of("blue", "red", "deployment", "site");

    /** The symbols for the marks of a castle's squares. */
    private static final Map<String, String> FIXTURES =
            LinkedHashMap.of("throne", "crown", "fireplace", "flame", "passage", "steps", "exit", "door");

    static Land of(Board map) {
        var plan = new Plan(map);
        return map.isGrid()
                ? new Land(
                        plan,
                        castle(plan),
                        FIXTURES.filterKeys(mark -> !map.marked(mark).isEmpty())
                                .map(fixture -> new Entry(new Ink().symbol(fixture._2, 0, 0, 20, "faint"), fixture._1)))
                : new Land(plan, country(plan), terrains(map));
    }

    private static Part country(Plan plan) {
        Board map = plan.map();
        Seq<Area> outdoors = map.areas().reject(Area::isIndoors);
        var ink = new Ink();
        map.water().forEach(cell -> ink.polygon(plan.hex(cell), "sea").polygon(plan.hex(cell), "waves"));
        for (Area area : outdoors) {
            Ink ground = new Ink().polygon(plan.outline(area), ground(area)).polygon(plan.outline(area), "border");
            ink.inset(ground.titled(describe(area)), 0, 0, 1);
        }
        outdoors.map(Area::cell).distinct().forEach(cell -> ink.polygon(plan.hex(cell), "hex"));
        for (Area area : outdoors) {
            area.scenery().forEachWithIndex((scenery, i) -> {
                Spot at = plan.scenery(area, i);
                ink.symbol(Names.of(scenery), at.x(), at.y(), scenery.isBuilding() ? 36 : 26, "");
            });
            label(ink, plan, area);
        }
        for (Area inside : map.areas().filter(Area::isIndoors)) {
            Spot at = plan.middle(inside);
            Ink name = new Ink().text(at.x(), at.y() + 28, 11, "mid italic halo", inside.name());
            ink.inset(name.titled(describe(inside)), 0, 0, 1);
        }
        return ink.at(0, 0);
    }

    private static Part castle(Plan plan) {
        Seq<Area> squares = plan.map().areas();
        Seq<String> rooms = squares.map(Land::room).distinct();
        var ink = new Ink();
        for (Area square : squares) {
            Ink floor = new Ink()
                    .polygon(plan.outline(square), "room" + rooms.indexOf(room(square)) % TINTS)
                    .polygon(plan.outline(square), "flags")
                    .polygon(plan.outline(square), "border");
            ink.inset(floor.titled(describe(square)), 0, 0, 1);
        }
        for (Area square : squares) {
            walls(ink, plan, square);
            Spot name = plan.margin(square, 0)._1.towards(plan.margin(square, 0)._2, 0.5);
            ink.text(name.x(), name.y() + 7, 16, "mid caps faint", Lettering.title(square.name()), plan.scale() - 16);
            Spot corner = plan.outline(square).last();
            square.marks()
                    .flatMap(FIXTURES::get)
                    .forEachWithIndex(
                            (symbol, i) -> ink.symbol(symbol, corner.x() + 22 + 28 * i, corner.y() - 22, 24, "faint"));
        }
        return ink.at(0, 0);
    }

    /** A wall stands on each side of a square that has no neighbour across it. */
    private static void walls(Ink ink, Plan plan, Area square) {
        int column = square.cell().column();
        int row = square.cell().row();
        Seq<Cell> across = Array.of(
                new Cell(column, row - 1),
                new Cell(column + 1, row),
                new Cell(column, row + 1),
                new Cell(column - 1, row));
        Seq<Spot> corners = plan.outline(square);
        across.forEachWithIndex((cell, side) -> {
            if (!plan.map()
                    .neighbours(square)
                    .exists(neighbour -> neighbour.cell().equals(cell))) {
                ink.line(corners.get(side), corners.get((side + 1) % 4), "rampart");
            }
        });
    }

    private static void label(Ink ink, Plan plan, Area area) {
        String marks = area.marks().removeAll(UNLETTERED).remove(ground(area)).mkString(", ");
        letter(ink, plan.margin(area, 0), "mid", area.name());
        if (!marks.isEmpty()) {
            letter(ink, plan.margin(area, 1), "mid italic", marks.replace('-', ' '));
        }
    }

    /** Along a line, and never upside down. */
    private static void letter(Ink ink, Tuple2<Spot, Spot> line, String style, String text) {
        double degrees = Math.toDegrees(StrictMath.atan2(line._2.y() - line._1.y(), line._2.x() - line._1.x()));
        ink.turned(
                new Ink().text(0, 4, 12, style, text, line._1.distanceTo(line._2)),
                line._1.towards(line._2, 0.5),
                Math.abs(degrees) > 100 ? degrees - 180 : degrees);
    }

    private static Seq<Entry> terrains(Board map) {
        Seq<Area> outdoors = map.areas().reject(Area::isIndoors);
        return outdoors.map(Land::ground)
                .distinct()
                .sorted()
                .map(ground -> new Entry(swatch(ground), ground))
                .appendAll(map.water().take(1).map(cell -> new Entry(swatch("sea"), "river")))
                .appendAll(outdoors.flatMap(Area::scenery)
                        .distinct()
                        .sorted()
                        .map(scenery ->
                                new Entry(new Ink().symbol(Names.of(scenery), 0, 0, 22, ""), Names.words(scenery))));
    }

    private static Ink swatch(String style) {
        return new Ink().rect(-10, -10, 20, 20, style).rect(-10, -10, 20, 20, "rule");
    }

    private static String ground(Area area) {
        boolean onBridge = area.marks().contains("bridge") && area.terrain() == Terrain.PLAIN;
        return onBridge ? "bridge" : Names.of(area.terrain());
    }

    /** A square's name without its number. */
    private static String room(Area square) {
        return square.name().replaceFirst("[-.]?\\d+$", "");
    }

    private static String describe(Area area) {
        return area.scenery()
                .map(Names::words)
                .prepend(area.isIndoors() ? "indoors" : Names.words(area.terrain()))
                .appendAll(area.marks())
                .append("room for " + Prose.count(area.capacity(), "unit"))
                .mkString(area.name() + ": ", ", ", "");
    }
}
