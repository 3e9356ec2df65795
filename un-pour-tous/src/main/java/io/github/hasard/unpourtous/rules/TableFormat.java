package io.github.hasard.unpourtous.rules;

import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Heading;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Scale;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** Tables as JSON, with every length in inches. */
final class TableFormat {
    private static final int MOST_FEATURES = 300;
    private static final int NARROWEST_STEP = 10;

    private TableFormat() {}

    static Table read(Node node, Scale scale, Seq<Weapon> weapons) {
        Table bare = Table.open(Labels.name(node.get("name")), side(node.get("width")), side(node.get("depth")))
                .withScale(scale);
        Seq<Feature> features = list(node, "features").flatMap(feature -> feature(feature, bare));
        node.require(features.size() <= MOST_FEATURES, "A table has at most " + MOST_FEATURES + " features.");
        Table table = bare.with(features.take(MOST_FEATURES).toJavaArray(Feature[]::new));
        for (Node spring : list(node, "springs")) {
            Point from = point(spring.get("from"), bare);
            Point to = point(spring.get("to"), bare);
            table = table.withSpring(Labels.name(spring.get("name")), from, to);
            spring.require(
                    !from.equals(to) && table.allows(Feat.SPRING, from, to),
                    "A spring joins two spots where a base fits, with no wall between them.");
        }
        Seq<Litter> litter = list(node, "litter").flatMap(item -> {
            Point at = point(item.get("at"), bare);
            return item.get("weapon").oneOf("weapon", weapons, Weapon::key).map(weapon -> new Litter(weapon.key(), at));
        });
        table = table.withLitter(litter.toJavaArray(Litter[]::new));
        for (Node zones : node.find("zones")) {
            Seq<Option<Shape>> shapes = zones.list(zone -> shape(zone, bare));
            zones.require(shapes.size() == 2, "There are two zones: the first side's, then the second's.");
            if (shapes.size() == 2 && shapes.forAll(Option::isDefined)) {
                table = table.withZones(shapes.get(0).get(), shapes.get(1).get());
            }
        }
        return table;
    }

    private static Seq<Node> list(Node node, String key) {
        return node.or(key, Array.empty(), list -> list.list(item -> item));
    }

    private static int side(Node node) {
        return node.scaled(2, Inches.of(10), Inches.LONGEST);
    }

    private static Option<Feature> feature(Node node, Table table) {
        String name = Labels.name(node.get("name"));
        Terrain terrain = node.get("terrain").constant(Terrain.class);
        Function<Node, Integer> length = given -> given.scaled(2, 0, Inches.of(24));
        int height = terrain == Terrain.DIFFICULT ? node.or("height", 0, length) : length.apply(node.get("height"));
        int cover = node.or("cover", 0, roll -> roll.whole(2, 6));
        boolean climbable = node.or("climbable", false, Node::flag);
        Heading rises = terrain == Terrain.STAIRS ? node.get("rises").constant(Heading.class) : Heading.NORTH;
        return shape(node.find("corners").getOrElse(() -> node.get("box")), table)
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
        int steps = (height + table.scale().step() - 1) / table.scale().step();
        int needed = steps * (table.scale().radius() + NARROWEST_STEP);
        boolean room = (northward ? high.y() - low.y() : high.x() - low.x()) >= needed;
        node.require(room, "Stairs so high must be at least " + Inches.text(needed) + " inches long.");
        return room;
    }

    /** Two opposite corners of a box, or all the corners of a convex shape. */
    private static Option<Shape> shape(Node node, Table table) {
        Seq<Point> points = node.list(point -> point(point, table));
        try {
            return Option.some(points.size() == 2 ? Shape.box(points.get(0), points.get(1)) : Shape.of(points));
        } catch (IllegalArgumentException notConvex) {
            node.problem("Give two opposite corners of a box, or the corners of a convex shape in order.");
            return Option.none();
        }
    }

    private static Point point(Node node, Table table) {
        Seq<Node> pair = node.list(number -> number);
        node.require(pair.size() == 2, "A point is two numbers: inches east, then inches north.");
        return pair.size() == 2
                ? new Point(pair.get(0).scaled(2, 0, table.width()), pair.get(1).scaled(2, 0, table.depth()))
                : new Point(0, 0);
    }

    static Json write(Table table) {
        return Json.object()
                .with("name", table.name())
                .with("width", Inches.toJson(table.width()))
                .with("depth", Inches.toJson(table.depth()))
                .with(
                        "zones",
                        Array.of(
                                table.zone(Side.FIRST).corners(),
                                table.zone(Side.SECOND).corners()))
                .with("features", table.features().map(TableFormat::write))
                .with(
                        "springs",
                        table.springs()
                                .map(spring -> Json.object()
                                        .with("name", spring.name())
                                        .with("from", spring.from())
                                        .with("to", spring.to())))
                .with("litter", table.litter());
    }

    private static Json write(Feature feature) {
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
