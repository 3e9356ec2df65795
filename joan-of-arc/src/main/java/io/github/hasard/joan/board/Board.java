package io.github.hasard.joan.board;

import io.github.hasard.data.Node;
import io.github.hasard.joan.internal.show.scene.Land;
import io.github.hasard.scene.Scene;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A map: its areas, which of them touch, and how far apart they are. It holds no units, and is equal by value. */
public final class Board {

    /** What {@link #steps} gives for areas that no path joins. */
    public static final int UNREACHABLE = Short.MAX_VALUE;

    private static final int SIGHT_SAMPLES_PER_HEX = 12;

    private final Array<Area> areas;
    private final Array<Array<Area>> neighbours;
    private final Array<Cell> water;
    private final boolean grid;
    private final short[][] steps;
    private final short[][] ranges;
    private final Lazy<Scene> scene = Lazy.of(() -> Land.full(this));
    private final Lazy<Scene> bareScene = Lazy.of(() -> Land.bare(this));

    Board(Array<Area> areas, Array<Array<Area>> neighbours, Array<Cell> water, boolean grid) {
        this.areas = areas;
        this.neighbours = neighbours;
        this.water = water;
        this.grid = grid;
        this.steps = new short[areas.size()][];
        areas.forEach(area -> steps[area.index()] = stepsFrom(area));
        this.ranges = grid ? steps : areas.map(this::hexesFrom).toJavaArray(short[][]::new);
    }

    /** Reads the {@code map} of a scenario, reporting its faults to the node: {@code json.decode(Board::read)}. */
    public static Board read(Node map) {
        return MapReader.read(map);
    }

    /** Every area, in index order. */
    public Array<Area> areas() {
        return areas;
    }

    /** The area with this name, in any letter case. */
    public Option<Area> area(String name) {
        return areas.find(area -> area.name().equalsIgnoreCase(name));
    }

    /** The areas that carry a mark. */
    public Array<Area> marked(String mark) {
        return areas.filter(area -> area.marks().contains(mark));
    }

    /** The areas that share an edge with this one, and the buildings in it, in index order. */
    public Array<Area> neighbours(Area area) {
        return neighbours.get(area.index());
    }

    /** Hexes of river, which are drawn and never entered. */
    public Array<Cell> water() {
        return water;
    }

    /** Whether the areas are squares rather than parts of hexes. */
    public boolean isGrid() {
        return grid;
    }

    /** The empty map as a scene. It is made once, and every scene of a battle on this map shares its places. */
    public Scene scene() {
        return scene.get();
    }

    /** Likewise, with no outlines or drawings. */
    public Scene bareScene() {
        return bareScene.get();
    }

    /** The fewest moves from one area to another on an empty board, or {@link #UNREACHABLE}. */
    public int steps(Area from, Area to) {
        return steps[from.index()][to.index()];
    }

    /** The distance that shots and commands use: in hexes, or on a grid in steps. */
    public int range(Area from, Area to) {
        return ranges[from.index()][to.index()];
    }

    /** The areas that a line between two centres passes over. Nothing lies between neighbours. */
    public Array<Area> between(Area from, Area to) {
        if (steps(from, to) <= 1) {
            return Array.empty();
        }
        int reach = range(from, to) + 1;
        int samples = reach * SIGHT_SAMPLES_PER_HEX;
        Array<Point> line = Array.range(1, samples).map(i -> from.centre().towards(to.centre(), (double) i / samples));
        return areas.filter(area -> !area.equals(from)
                && !area.equals(to)
                && !area.isIndoors()
                && range(from, area) <= reach
                && line.exists(point -> encloses(area.outline(), point)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Board that
                        && areas.corresponds(that.areas, Area::isLike)
                        && neighbours.equals(that.neighbours)
                        && water.equals(that.water)
                        && grid == that.grid);
    }

    @Override
    public int hashCode() {
        return areas.size();
    }

    /** Whether a point is strictly inside a convex outline, so that a line along an edge passes over neither side. */
    private static boolean encloses(Array<Point> outline, Point point) {
        for (int i = 0; i < outline.size(); i++) {
            Point a = outline.get(i);
            Point b = outline.get((i + 1) % outline.size());
            if ((b.x() - a.x()) * (point.y() - a.y()) - (b.y() - a.y()) * (point.x() - a.x()) < 1e-9) {
                return false;
            }
        }
        return true;
    }

    private short[] hexesFrom(Area start) {
        short[] distance = new short[areas.size()];
        for (Area area : areas) {
            distance[area.index()] = (short) start.cell().hexesTo(area.cell());
        }
        return distance;
    }

    private short[] stepsFrom(Area start) {
        short[] distance = new short[areas.size()];
        Arrays.fill(distance, (short) UNREACHABLE);
        distance[start.index()] = 0;
        ArrayDeque<Area> frontier = new ArrayDeque<>();
        frontier.add(start);
        while (!frontier.isEmpty()) {
            Area area = frontier.remove();
            for (Area next : neighbours(area)) {
                if (distance[next.index()] == UNREACHABLE) {
                    distance[next.index()] = (short) (distance[area.index()] + 1);
                    frontier.add(next);
                }
            }
        }
        return distance;
    }
}
