package io.github.hasard.unpourtous.table;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** A block that a base cannot pass through: a whole feature, or one step of a flight of stairs. */
record Solid(Feature feature, Shape shape, int top, boolean bearsWeight) {
    static Seq<Solid> of(Feature feature, int step) {
        return switch (feature.terrain()) {
            case WALL, OBSTACLE -> Array.of(new Solid(feature, feature.shape(), feature.height(), false));
            case PLATFORM -> Array.of(new Solid(feature, feature.shape(), feature.height(), true));
            case STAIRS -> steps(feature, (feature.height() + step - 1) / step);
            case DIFFICULT -> Array.empty();
        };
    }

    private static Seq<Solid> steps(Feature stairs, int count) {
        Point low = stairs.shape().southWest();
        Point high = stairs.shape().northEast();
        return Array.tabulate(count, i -> {
            Point near = low.part(high, i, count);
            Point far = low.part(high, i + 1, count);
            Shape tread = switch (stairs.rises()) {
                case NORTH, SOUTH -> Shape.box(new Point(low.x(), near.y()), new Point(high.x(), far.y()));
                case EAST, WEST -> Shape.box(new Point(near.x(), low.y()), new Point(far.x(), high.y()));
            };
            boolean ascending = stairs.rises() == Heading.NORTH || stairs.rises() == Heading.EAST;
            return new Solid(stairs, tread, stairs.height() * (ascending ? i + 1 : count - i) / count, true);
        });
    }

    boolean isWall() {
        return feature.terrain() == Terrain.WALL;
    }
}
