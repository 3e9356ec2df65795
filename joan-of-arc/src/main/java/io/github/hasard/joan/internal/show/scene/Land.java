package io.github.hasard.joan.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.board.Cell;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Figures;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Lettering;
import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Scene.Entry;
import io.github.hasard.scene.Spot;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A map with nothing on it: hexes with their terrain and scenery, or a castle's rooms and walls. */
public final class Land {
    private static final int TINTS = 5;
    private static final Figures FIGURES = Figures.named("capacity", "column", "row");

    /** Half the side of the square that stands for the inside of a building. */
    private static final int INDOORS = 18;

    /** The marks of the areas where the sides deploy, which are not worth the room that they would take. */
    private static final Seq<String> UNLETTERED = Array.of("blue", "red", "deployment", "site");

    /** The symbols for the marks of a castle's squares. */
    private static final Map<String, String> FIXTURES =
            LinkedHashMap.of("throne", "crown", "fireplace", "flame", "passage", "steps", "exit", "door");

    private Land() {}

    /** Its places are in the order of the map's areas, and their kinds are their terrains. */
    public static Scene bare(Board map) {
        Seq<Place> places = map.areas()
                .map(area -> Place.of(area.name(), Names.of(area.terrain()), area.name())
                        .withNeighbours(map.neighbours(area).map(Area::name))
                        .withFigures(FIGURES.filled(
                                area.capacity(),
                                area.cell().column(),
                                area.cell().row()))
                        .withTags(Tags.of(area)));
        return Scene.of("The map", "", Array.empty(), places, Array.empty()).withVocabulary(Tags.vocabulary(map));
    }

    public static Scene full(Board map) {
        var plan = new Plan(map);
        Seq<String> rooms = map.isGrid() ? map.areas().map(Land::room).distinct() : Array.empty();
        Scene bare = map.bareScene();
        var water = new Ink();
        map.water().forEach(cell -> water.polygon(plan.hex(cell), "sea").polygon(plan.hex(cell), "waves"));
        return bare.withWidth(plan.width())
                .withHeight(plan.height())
                .withPlaces(bare.places().zipWith(map.areas(), (place, area) -> drawn(place, area, plan, rooms)))
                .withBackdrop(new Ink().add(water.drawing()).drawing())
                .withOverlay(new Ink()
                        .add(map.isGrid() ? castle(plan) : country(plan))
                        .drawing())
                .withLegend(map.isGrid() ? fixtures(map) : terrains(map));
    }

    private static Place drawn(Place place, Area area, Plan plan, Seq<String> rooms) {
        Spot middle = plan.middle(area);
        Seq<Spot> outline = area.isIndoors()
                ? Array.of(new Spot(-1, -1), new Spot(1, -1), new Spot(1, 1), new Spot(-1, 1))
                        .map(corner -> middle.plus(INDOORS * corner.x(), INDOORS * corner.y()))
                : plan.outline(area);
        var ink = new Ink();
        if (area.isIndoors()) {
            ink.polygon(outline, "row");
        } else if (plan.map().isGrid()) {
            ink.polygon(outline, "room" + rooms.indexOf(room(area)) % TINTS)
                    .polygon(outline, "flags")
                    .polygon(outline, "border");
        } else {
            ink.polygon(outline, ground(area)).polygon(outline, "border");
        }
        return place.withOutline(outline)
                .withCentre(Option.some(middle))
                .withText(Array.of(describe(area)))
                .withDrawing(ink.drawing());
    }

    private static Drawing country(Plan plan) {
        Board map = plan.map();
        Seq<Area> outdoors = map.areas().reject(Area::isIndoors);
        var ink = new Ink();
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
            ink.text(at.x(), at.y() + 28, 11, "mid italic halo", inside.name());
        }
        return ink.drawing();
    }

    private static Drawing castle(Plan plan) {
        var ink = new Ink();
        for (Area square : plan.map().areas()) {
            walls(ink, plan, square);
            Spot name = plan.margin(square, 0)._1.towards(plan.margin(square, 0)._2, 0.5);
            ink.text(name.x(), name.y() + 7, 16, "mid caps faint", Lettering.title(square.name()), plan.scale() - 16);
            Spot corner = plan.outline(square).last();
            square.marks()
                    .flatMap(FIXTURES::get)
                    .forEachWithIndex(
                            (symbol, i) -> ink.symbol(symbol, corner.x() + 22 + 28 * i, corner.y() - 22, 24, "faint"));
        }
        return ink.drawing();
    }

    private static Seq<Entry> fixtures(Board map) {
        return FIXTURES.filterKeys(mark -> !map.marked(mark).isEmpty())
                .map(fixture ->
                        Entry.of(new Ink().symbol(fixture._2, 0, 0, 20, "faint").drawing(), fixture._1));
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
                new Ink()
                        .text(0, 4, 12, style, text, line._1.distanceTo(line._2))
                        .drawing(),
                line._1.towards(line._2, 0.5),
                Math.abs(degrees) > 100 ? degrees - 180 : degrees);
    }

    private static Seq<Entry> terrains(Board map) {
        Seq<Area> outdoors = map.areas().reject(Area::isIndoors);
        return outdoors.map(Land::ground)
                .distinct()
                .sorted()
                .map(ground -> Entry.of(swatch(ground), ground))
                .appendAll(map.water().take(1).map(cell -> Entry.of(swatch("sea"), "river")))
                .appendAll(outdoors.flatMap(Area::scenery)
                        .distinct()
                        .sorted()
                        .map(scenery -> Entry.of(
                                new Ink()
                                        .symbol(Names.of(scenery), 0, 0, 22, "")
                                        .drawing(),
                                Names.words(scenery))));
    }

    private static Drawing swatch(String style) {
        return new Ink()
                .rect(-10, -10, 20, 20, style)
                .rect(-10, -10, 20, 20, "rule")
                .drawing();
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
        return Prose.capital(area.scenery()
                .map(Names::words)
                .prepend(area.isIndoors() ? "indoors" : Names.words(area.terrain()))
                .appendAll(area.marks())
                .append("room for " + Prose.count(area.capacity(), "unit"))
                .mkString(", "));
    }
}
