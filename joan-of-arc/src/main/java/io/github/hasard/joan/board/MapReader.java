package io.github.hasard.joan.board;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.joan.internal.load.Limits;
import io.github.hasard.joan.internal.load.ValueReader;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;

/** Reads a map of {@code hexes} split into areas, or of {@code squares} with {@code walls} between some of them. */
final class MapReader {

    private static final int FARTHEST = 1000;
    private static final int LARGEST_CAPACITY = 50;
    private static final int LISTED = 5;
    private static final double BUILDING_SCALE = 0.4;

    /** What one area holds when its hex has one, two or three. */
    private static final Array<Integer> CAPACITIES = Array.of(8, 6, 4);

    private record Side(Cell cell, Edge edge) {}

    private final ArrayList<Area> areas = new ArrayList<>();
    private final ArrayList<Tuple2<Area, Area>> links = new ArrayList<>();
    private final java.util.Map<Side, Area> owners = new java.util.LinkedHashMap<>();
    private final java.util.Set<Cell> cells = new java.util.HashSet<>();
    private final java.util.Set<String> names = new java.util.HashSet<>();

    private final ArrayList<String> marks = new ArrayList<>();

    /** Whether a fault has spoilt the layout, so that a gap in it would be no news. */
    private boolean broken;

    private MapReader() {}

    static Board read(Node map) {
        var reader = new MapReader();
        boolean grid = map.find("squares").isDefined();
        if (grid) {
            reader.readSquares(map);
        } else {
            reader.readHexes(map);
        }
        map.require(!reader.areas.isEmpty(), "A map needs at least one area.");
        Array<Area> areas = Array.ofAll(reader.areas);
        Map<Integer, Array<Tuple2<Area, Area>>> links = Array.ofAll(reader.links)
                .flatMap(link -> Array.of(link, link.swap()))
                .groupBy(link -> link._1.index());
        Array<Array<Area>> neighbours = areas.map(area -> links.getOrElse(area.index(), Array.empty())
                .map(Tuple2::_2)
                .distinct()
                .sortBy(Area::index));
        Seq<Cell> water = map.or("water", List.empty(), n -> Limits.WATER.on(n).list(reader::freeCell));
        var board = new Board(areas, neighbours, Array.ofAll(water), grid);
        if (!reader.broken) {
            requireConnected(map, board);
        }
        return board;
    }

    /** Blames the areas that lie outside the largest connected part. */
    private static void requireConnected(Node map, Board board) {
        Array<Area> areas = board.areas();
        for (Area heart : areas.maxBy(from -> areas.count(to -> board.steps(from, to) < Board.UNREACHABLE))) {
            Array<Area> apart = areas.filter(area -> board.steps(heart, area) == Board.UNREACHABLE);
            Seq<String> names = apart.take(LISTED).map(area -> Names.quote(area.name()));
            map.require(
                    apart.isEmpty(),
                    "The areas do not connect: no path leads from " + Names.quote(heart.name()) + " to "
                            + Words.list(apart.size() > LISTED ? names.append(apart.size() - LISTED + " more") : names)
                            + ".");
        }
    }

    private void readHexes(Node map) {
        Limits.AREAS.on(map.get("hexes")).map((name, hex) -> hex).values().forEach(this::readHex);
        owners.forEach((side, area) -> {
            Area across = owners.get(
                    new Side(side.cell().across(side.edge()), side.edge().turned(3)));
            if (across != null) {
                links.add(Tuple.of(area, across));
            }
        });
    }

    private void readHex(Node hex) {
        Cell cell = freeCell(hex.get("at"));
        Map<String, Node> parts = hex.get("areas").map((name, part) -> part);
        if (parts.isEmpty() || parts.size() > CAPACITIES.size()) {
            requireLayout(hex.get("areas"), false, "A hex has 1, 2 or 3 areas.");
            return;
        }
        ArrayList<Area> made = new ArrayList<>();
        parts.forEach((name, part) -> {
            Area area = readPart(name, part, cell, parts.size());
            made.forEach(other -> links.add(Tuple.of(other, area)));
            made.add(area);
        });
    }

    private Area readPart(String name, Node part, Cell cell, int parts) {
        Array<Edge> edges = parts == 1 ? Array.of(Edge.values()) : edges(part.get("edges"), 6 / parts);
        Array<Point> corners = edges.map(cell::corner);
        Array<Point> outline =
                parts == 1 ? corners : corners.append(cell.corner(edges.last().turned(1)));
        outline = parts == 3 ? outline.append(cell.centre()) : outline;
        Array<Scenery> scenery =
                Array.ofAll(part.or("scenery", List.empty(), n -> ValueReader.constants(n, Scenery.class)));
        int room = CAPACITIES.get(parts - 1) - scenery.map(Scenery::size).sum().intValue();
        part.require(room > 0, "The scenery leaves no room for a unit.");
        Terrain terrain = part.or("terrain", Terrain.PLAIN, n -> n.constant(Terrain.class));
        var shape = new Area.Shape(cell, outline, middle(outline));
        Area area = add(part, name, terrain, capacity(part, room), scenery, shape, Option.none());
        edges.forEach(edge -> requireLayout(
                part,
                owners.put(new Side(cell, edge), area) == null,
                "Two areas claim the edge " + Names.of(edge) + "."));
        part.find("inside").forEach(inside -> readInside(inside, area));
        return area;
    }

    private void readInside(Node inside, Area outside) {
        inside.require(outside.scenery().exists(Scenery::isBuilding), "Only an area with a building has an inside.");
        Point centre = outside.centre().towards(outside.outline().get(1), 0.5);
        Array<Point> outline = outside.outline()
                .map(corner -> outside.centre().towards(corner, BUILDING_SCALE))
                .map(p -> new Point(
                        p.x() + centre.x() - outside.centre().x(),
                        p.y() + centre.y() - outside.centre().y()));
        var shape = new Area.Shape(outside.cell(), outline, centre);
        String name = inside.get("name").text();
        Area area = add(inside, name, Terrain.VILLAGE, capacity(inside, 2), Array.empty(), shape, Option.some(outside));
        links.add(Tuple.of(outside, area));
    }

    private void readSquares(Node map) {
        Limits.AREAS.on(map.get("squares")).map((name, square) -> square).forEach((name, square) -> {
            Cell cell = freeCell(square.get("at"));
            Array<Point> outline = Array.of(new Point(-1, -1), new Point(1, -1), new Point(1, 1), new Point(-1, 1))
                    .map(corner -> new Point(cell.column() + corner.x() / 2, cell.row() + corner.y() / 2));
            var shape = new Area.Shape(cell, outline, middle(outline));
            var unused = add(square, name, Terrain.PLAIN, capacity(square, 4), Array.empty(), shape, Option.none());
        });
        Seq<Seq<Area>> walls =
                map.or("walls", List.empty(), n -> Limits.WALLS.on(n).list(this::wall));
        for (Area one : areas) {
            for (Area other : areas) {
                if (touch(one, other) && !walls.exists(wall -> wall.contains(one) && wall.contains(other))) {
                    links.add(Tuple.of(one, other));
                }
            }
        }
    }

    private Seq<Area> wall(Node wall) {
        if (wall.json().items().size() != 2) {
            wall.problem("A wall stands between two squares, such as [\"hall\", \"kitchen\"].");
            return List.empty();
        }
        Seq<Area> ends =
                wall.list(end -> end.oneOf("square", areas, Area::name)).flatMap(end -> end);
        wall.require(ends.size() < 2 || touch(ends.head(), ends.last()), "These squares do not share a side.");
        return ends;
    }

    private static boolean touch(Area one, Area other) {
        return Math.abs(one.cell().column() - other.cell().column())
                        + Math.abs(one.cell().row() - other.cell().row())
                == 1;
    }

    private void requireLayout(Node node, boolean holds, String cause) {
        node.require(holds, cause);
        broken |= !holds;
    }

    private Area add(
            Node node,
            String name,
            Terrain terrain,
            int capacity,
            Array<Scenery> scenery,
            Area.Shape shape,
            Option<Area> outside) {
        node.require(Words.isName(name), Words.notAName(name));
        node.require(names.add(Words.folded(name)), "Two areas are named " + Names.quote(name) + ".");
        Limits.AREAS.enforce(node, areas.size() + 1);
        Array<String> labels = Array.ofAll(node.or(
                        "marks", List.empty(), n -> ValueReader.list(n, mark -> ValueReader.label(mark, marks))))
                .distinct();
        Limits.MARKS.enforce(node, marks.size());
        var area = new Area(areas.size(), name, terrain, capacity, scenery, labels, shape, outside);
        areas.add(area);
        return area;
    }

    private Cell freeCell(Node node) {
        Cell cell = cell(node);
        requireLayout(
                node, cells.add(cell), "Something else already lies at " + cell.column() + ", " + cell.row() + ".");
        return cell;
    }

    private static int capacity(Node node, int usual) {
        return node.or("capacity", usual, n -> n.whole(1, LARGEST_CAPACITY));
    }

    private Array<Edge> edges(Node node, int count) {
        Array<Edge> edges = Array.ofAll(ValueReader.constants(node, Edge.class));
        Edge first = edges.find(edge -> !edges.contains(edge.turned(-1))).getOrElse(Edge.E);
        Array<Edge> run = Array.range(0, count).map(first::turned);
        requireLayout(
                node,
                edges.size() == count && edges.containsAll(run),
                "Each area of this hex has " + count + " edges that follow one another.");
        return run;
    }

    private Cell cell(Node node) {
        Seq<Integer> at = node.list(n -> n.whole(-FARTHEST, FARTHEST));
        requireLayout(node, at.size() == 2, "Expected [column, row].");
        return at.size() == 2 ? new Cell(at.get(0), at.get(1)) : new Cell(0, 0);
    }

    private static Point middle(Array<Point> outline) {
        return new Point(
                outline.map(Point::x).average().get(),
                outline.map(Point::y).average().get());
    }
}
