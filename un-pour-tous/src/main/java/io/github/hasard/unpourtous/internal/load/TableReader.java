package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.unpourtous.internal.world.words.Labels;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Heading;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Scale;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** Reads a table, which has every length in inches. */
public final class TableReader {

    private static final int NARROWEST_STEP = 10;

    private TableReader() {}

    public static Table read(Node node, Scale scale, Seq<Weapon> weapons) {
        Table bare = Table.open(Labels.name(node.get("name")), side(node.get("width")), side(node.get("depth")))
                .withScale(scale);
        Table table = bare.with(features(node, bare).toJavaArray(Feature[]::new));
        for (Node spring : Limits.items(Limits.SPRINGS, node, "springs")) {
            String name = Labels.name(spring.get("name"));
            Option<Point> from = point(spring.get("from"), bare);
            Option<Point> to = point(spring.get("to"), bare);
            if (from.isDefined() && to.isDefined()) {
                table = table.withSpring(name, from.get(), to.get());
                spring.require(
                        table.allows(Feat.SPRING, from.get(), to.get()),
                        "A spring joins two spots where a base fits, with no wall between them.");
            }
        }
        table = table.withLitter(litter(node, bare, weapons).toJavaArray(Litter[]::new));
        for (Node zones : node.find("zones")) {
            Seq<Option<Shape>> shapes = Limits.VALUES.list(zones, zone -> shape(zone, bare));
            zones.require(shapes.size() == 2, "There are two zones: the first side's, then the second's.");
            if (shapes.size() == 2 && shapes.forAll(Option::isDefined)) {
                table = table.withZones(shapes.get(0).get(), shapes.get(1).get());
            }
        }
        return table;
    }

    static Seq<Litter> litter(Node parent, Table table, Seq<Weapon> weapons) {
        return Limits.items(Limits.LITTER, parent, "litter").flatMap(item -> {
            Option<Point> at = point(item.get("at"), table);
            return item.get("weapon")
                    .oneOf("weapon", weapons, Weapon::key)
                    .flatMap(weapon -> at.map(spot -> new Litter(weapon.key(), spot)));
        });
    }

    private static Seq<Feature> features(Node node, Table table) {
        Seq<Feature> features =
                Limits.items(Limits.FEATURES, node, "features").flatMap(feature -> feature(feature, table));
        Number corners =
                features.map(feature -> feature.shape().corners().size()).sum();
        Number solids = features.map(
                        feature -> feature.terrain() == Terrain.STAIRS ? steps(feature.height(), table) : 1)
                .sum();
        long outline = features.map(feature -> outline(feature.shape())).sum().longValue() / Inches.ONE;
        Node place = node.find("features").getOrElse(node);
        return Limits.ALL_CORNERS.allows(place, corners.longValue())
                        && Limits.SOLIDS.allows(place, solids.longValue())
                        && Limits.OUTLINE.allows(place, outline)
                ? features
                : Array.empty();
    }

    private static int outline(Shape shape) {
        return shape.corners()
                .zipWith(shape.corners().rotateLeft(1), Point::distanceTo)
                .sum()
                .intValue();
    }

    private static int steps(int height, Table table) {
        return (height + table.scale().step() - 1) / table.scale().step();
    }

    private static int side(Node node) {
        int side = node.scaled(2, Inches.of(10), Inches.LONGEST);
        return isRead(node, side) ? side : Inches.LONGEST;
    }

    private static Option<Feature> feature(Node node, Table table) {
        String name = Labels.name(node.get("name"));
        Terrain terrain = node.get("terrain")
                .oneOf("terrain", Array.of(Terrain.values()), Names::of)
                .getOrNull();
        if (terrain == null) {
            // Which other keys it needs depends on its terrain.
            node.abandon();
            return Option.none();
        }
        Function<Node, Integer> length = given -> given.scaled(2, 0, Inches.of(24));
        int height = terrain == Terrain.DIFFICULT ? node.or("height", 0, length) : length.apply(node.get("height"));
        int cover = node.or("cover", 0, roll -> roll.whole(2, 6));
        boolean climbable = node.or("climbable", false, Node::flag);
        node.require(!climbable || terrain == Terrain.PLATFORM, "Only a platform can be climbable.");
        node.require(
                cover == 0 || height > 0 || terrain != Terrain.DIFFICULT, "Ground that gives cover needs a height.");
        Option<Node> corners = node.find("corners");
        node.require(corners.isEmpty() || node.find("box").isEmpty(), "Give a box or corners, not both.");
        Heading rises = terrain == Terrain.STAIRS ? node.get("rises").constant(Heading.class) : Heading.NORTH;
        return shape(corners.getOrElse(() -> node.get("box")), table)
                .filter(shape -> terrain != Terrain.STAIRS || hasRoomForSteps(node, shape, height, rises, table))
                .map(shape -> Feature.of(name, terrain, shape, height)
                        .withCover(cover)
                        .withClimbable(climbable)
                        .withRises(rises));
    }

    /** A base overlaps the next step up, so stairs can be walked only if it never overlaps two. */
    private static boolean hasRoomForSteps(Node node, Shape shape, int height, Heading rises, Table table) {
        boolean northward = rises == Heading.NORTH || rises == Heading.SOUTH;
        Point low = shape.southWest();
        Point high = shape.northEast();
        node.require(
                shape.corners().containsAll(Shape.box(low, high).corners()),
                "Stairs are a box, with its sides along the table's.");
        int needed = steps(height, table) * (table.scale().radius() + NARROWEST_STEP);
        boolean room = (northward ? high.y() - low.y() : high.x() - low.x()) >= needed;
        node.require(room, "Stairs so high must be at least " + Inches.text(needed) + " inches long.");
        return room;
    }

    /** Two opposite corners of a box, or all the corners of a convex shape. */
    private static Option<Shape> shape(Node node, Table table) {
        Seq<Option<Point>> read = Limits.CORNERS.list(node, point -> point(point, table));
        Seq<Point> points = read.flatMap(point -> point);
        if (points.size() < node.json().items().size()) {
            return Option.none();
        }
        try {
            return Option.some(points.size() == 2 ? Shape.box(points.get(0), points.get(1)) : Shape.of(points));
        } catch (IllegalArgumentException notConvex) {
            node.problem("Give two opposite corners of a box, or the corners of a convex shape in order.");
            return Option.none();
        }
    }

    /** None, with the problem noted, unless it is a point on the table: a fault here is not reported again as another. */
    static Option<Point> point(Node node, Table table) {
        Seq<Node> pair = node.json().items().size() > 2 ? Array.empty() : node.list(number -> number);
        node.require(pair.size() == 2, "A point is two numbers: inches east, then inches north.");
        if (pair.size() != 2) {
            return Option.none();
        }
        var point =
                new Point(pair.get(0).scaled(2, 0, table.width()), pair.get(1).scaled(2, 0, table.depth()));
        return Option.when(isRead(pair.get(0), point.x()) && isRead(pair.get(1), point.y()), point);
    }

    /** Whether a length is what the file says, and not what stands in for one that could not be read. */
    private static boolean isRead(Node number, int length) {
        return number.isClean()
                || number.json()
                        .text()
                        .map(String::strip)
                        .flatMap(Inches::tryParse)
                        .contains(length);
    }
}
