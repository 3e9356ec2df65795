package io.github.hasard.unpourtous.table;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Finds the spots at which a table's terrain offers cover or invites a feat. */
final class Survey {
    private static final int SPACING = 250;
    private static final int CLEARANCE = 5;
    private static final int PROBE = 25;

    private Survey() {}

    static Array<Shelter> shelters(Table table) {
        return Array.ofAll(table.features()
                .filter(feature -> feature.cover() > 0 && feature.terrain() != Terrain.DIFFICULT)
                .flatMap(feature -> alongEdges(table, feature)));
    }

    static Array<Crossing> crossings(Table table) {
        Seq<Crossing> oneWay = table.features()
                .filter(feature -> feature.terrain() == Terrain.OBSTACLE || feature.terrain() == Terrain.PLATFORM)
                .flatMap(feature -> alongEdges(table, feature).flatMap(spot -> across(table, feature, spot)))
                .prependAll(table.springs().filter(spring -> table.allows(Feat.SPRING, spring.from(), spring.to())));
        return Array.ofAll(oneWay.flatMap(crossing -> Array.of(crossing, crossing.reversed())))
                .distinct();
    }

    private static Seq<Shelter> alongEdges(Table table, Feature feature) {
        Seq<Point> corners = feature.shape().corners();
        return Array.range(0, corners.size())
                .flatMap(edge -> {
                    Point start = corners.get(edge);
                    Point end = corners.get((edge + 1) % corners.size());
                    int spots = start.distanceTo(end) / SPACING + 1;
                    return Array.tabulate(spots, i -> {
                        Point onEdge = start.part(end, 2 * i + 1, 2 * spots);
                        Point outward = end.turnedAbout(onEdge, -3);
                        return new Shelter(onEdge.towards(outward, table.scale().radius() + CLEARANCE), onEdge);
                    });
                })
                .filter(spot -> table.canStand(spot.at()));
    }

    /** The shortest feat that starts just outside an edge and heads inward. */
    private static Option<Crossing> across(Table table, Feature feature, Shelter spot) {
        Scale scale = table.scale();
        for (int length = scale.base() + CLEARANCE; length <= scale.hurdle() + scale.base(); length += PROBE) {
            Point to = spot.at().towards(spot.edge(), length);
            for (Feat feat : Array.of(Feat.PASS_OVER, Feat.CLIMB)) {
                if (table.allows(feat, spot.at(), to)) {
                    return Option.some(new Crossing(feature.name(), feat, spot.at(), to));
                }
            }
        }
        return Option.none();
    }
}
