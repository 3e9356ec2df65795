package io.github.hasard.unpourtous.table;

import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The short ways round terrain, worked out once for a table: the distances between its corners, and for each square of
 * a coarse grid the corners that can be walked to from it. Only suggestions come from here, never what is legal.
 */
final class Routes {
    static final int UNREACHABLE = 1 << 28;

    private static final int MOST_SQUARES_A_SIDE = 48;
    /** On a crowded table only so many corners, the nearest, are tried from any spot. */
    private static final int MOST_TRIED = 64;

    private static final int ELBOW_ROOM = 12;
    private static final int[] AROUND = {0, -1, 1};
    private static final int TRIES = 3;

    private final Ground ground;
    private final int step;
    private final int size;
    private final int columns;
    private final int rows;
    private final Point[] corners;

    /** By square: the height of a spot in it. */
    private final int[] heights;

    /** By square, worked out when first needed: on a large table most never are. */
    private final Array<Lazy<Ways>> ways;

    /** From a spot in a square: the corners in reach, and how far every corner is. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves this class.
    private record Ways(int[] inReach, int[] distances) {}

    Routes(Table table, Ground ground) {
        this.ground = ground;
        step = table.scale().step();
        size = Math.max(Inches.ONE, Math.max(table.width(), table.depth()) / MOST_SQUARES_A_SIDE);
        columns = (table.width() + size - 1) / size;
        rows = (table.depth() + size - 1) / size;
        corners = table.features()
                .flatMap(feature -> cornersOf(feature, table.scale().radius() + ELBOW_ROOM))
                .filter(ground::canStand)
                .distinct()
                .toJavaArray(Point[]::new);
        heights = new int[columns * rows];
        int[][] between = betweenCorners();
        ways = Array.tabulate(heights.length, square -> {
            Point spot = spotIn(square);
            heights[square] = spot == null ? -UNREACHABLE : ground.heightAt(spot);
            return Lazy.of(() -> survey(spot, between));
        });
    }

    private static Seq<Point> cornersOf(Feature feature, int margin) {
        if (feature.terrain() == Terrain.DIFFICULT) {
            return Array.empty();
        }
        Seq<Point> ring = feature.shape().corners();
        Seq<Point> outside = Array.tabulate(ring.size(), i -> {
            Point corner = ring.get(i);
            Point one = corner.towards(ring.get((i + 1) % ring.size()), -1024);
            Point other = corner.towards(ring.get((i + ring.size() - 1) % ring.size()), -1024);
            long sine = Math.abs((long) (one.x() - corner.x()) * (other.y() - corner.y())
                            - (long) (one.y() - corner.y()) * (other.x() - corner.x()))
                    / 1024;
            Point mitre = new Point(one.x() + other.x() - corner.x(), one.y() + other.y() - corner.y());
            return corner.part(mitre, margin, (int) Math.max(sine, 256));
        });
        return feature.terrain() == Terrain.STAIRS ? outside.appendAll(landings(feature, margin)) : outside;
    }

    /** The spots just off the foot and the head of a flight of stairs. */
    private static Seq<Point> landings(Feature stairs, int margin) {
        Point centre = stairs.shape().centre();
        Point low = stairs.shape().southWest();
        Point high = stairs.shape().northEast();
        return switch (stairs.rises()) {
            case NORTH, SOUTH ->
                Array.of(new Point(centre.x(), low.y() - margin), new Point(centre.x(), high.y() + margin));
            case EAST, WEST ->
                Array.of(new Point(low.x() - margin, centre.y()), new Point(high.x() + margin, centre.y()));
        };
    }

    private int[][] betweenCorners() {
        int count = corners.length;
        int[][] between = new int[count][count];
        for (int i = 0; i < count; i++) {
            Arrays.fill(between[i], UNREACHABLE);
        }
        for (int i = 0; i < count; i++) {
            between[i][i] = 0;
            for (int j : nearest(corners[i]).toArray()) {
                if ((j < i || count > MOST_TRIED)
                        && between[i][j] == UNREACHABLE
                        && ground.canWalk(corners[i], corners[j])) {
                    between[i][j] = cost(corners[i], corners[j]);
                    between[j][i] = between[i][j];
                }
            }
        }
        for (int via = 0; via < count; via++) {
            for (int[] row : between) {
                for (int j = 0; j < count; j++) {
                    row[j] = Math.min(row[j], row[via] + between[via][j]);
                }
            }
        }
        return between;
    }

    /** The indices of the corners that are tried from a spot, in order. */
    private IntStream nearest(Point spot) {
        long[] squares = Arrays.stream(corners).mapToLong(spot::squareTo).toArray();
        long furthest = corners.length <= MOST_TRIED
                ? Long.MAX_VALUE
                : Arrays.stream(squares)
                        .sorted()
                        .skip(MOST_TRIED - 1)
                        .findFirst()
                        .orElseThrow();
        return IntStream.range(0, corners.length).filter(i -> squares[i] <= furthest);
    }

    private int cost(Point from, Point to) {
        return from.distanceTo(to) + ground.difficulty(from, to);
    }

    private Ways survey(@Nullable Point spot, int[][] between) {
        int[] inReach = spot == null
                ? new int[0]
                : nearest(spot).filter(i -> ground.canWalk(spot, corners[i])).toArray();
        int[] distance = new int[corners.length];
        Arrays.fill(distance, UNREACHABLE);
        for (int last : inReach) {
            int leg = cost(corners[last], Objects.requireNonNull(spot));
            for (int i = 0; i < distance.length; i++) {
                distance[i] = Math.min(distance[i], between[last][i] + leg);
            }
        }
        return new Ways(inReach, distance);
    }

    private @Nullable Point spotIn(int square) {
        for (int east : AROUND) {
            for (int north : AROUND) {
                Point spot = new Point(
                        square % columns * size + size / 2 + east * size / 3,
                        square / columns * size + size / 2 + north * size / 3);
                if (ground.canStand(spot)) {
                    return spot;
                }
            }
        }
        return null;
    }

    /** A point's own square, or a neighbour if its own was surveyed on another level. */
    private int squareOf(Point point) {
        int height = ground.heightAt(point);
        for (int east : AROUND) {
            for (int north : AROUND) {
                int square = square(point, east, north);
                if (Math.abs(heights[square] - height) <= step) {
                    return square;
                }
            }
        }
        return square(point, 0, 0);
    }

    private int square(Point point, int east, int north) {
        int column = Math.max(0, Math.min(columns - 1, point.x() / size + east));
        return Math.max(0, Math.min(rows - 1, point.y() / size + north)) * columns + column;
    }

    int distance(Point from, Point to) {
        if (ground.canWalk(from, to)) {
            return from.distanceTo(to);
        }
        int[] onward = ways.get(squareOf(to)).get().distances();
        int best = UNREACHABLE;
        for (int corner : ways.get(squareOf(from)).get().inReach()) {
            if (isNearer(from, corner, best - onward[corner])) {
                best = from.distanceTo(corners[corner]) + onward[corner];
            }
        }
        return best;
    }

    /** Whether the distance to a corner, rounded up, is under a length. It takes no root. */
    private boolean isNearer(Point from, int corner, int length) {
        long most = Math.max(0, length) - 1L;
        return from.squareTo(corners[corner]) <= most * Math.abs(most);
    }

    /** The corner to make for first, or the destination itself if it is in reach or there is no way to it. */
    Point waypoint(Point from, Point to) {
        if (ground.canWalk(from, to)) {
            return to;
        }
        int[] onward = ways.get(squareOf(to)).get().distances();
        int[] candidates = ways.get(squareOf(from)).get().inReach();
        int rejected = -1;
        for (int attempt = 0; attempt < TRIES; attempt++) {
            int best = UNREACHABLE;
            Point choice = null;
            for (int corner : candidates) {
                if (!isNearer(from, corner, best - onward[corner])) {
                    continue;
                }
                int leg = from.distanceTo(corners[corner]);
                if (leg > ELBOW_ROOM && leg + onward[corner] > rejected) {
                    best = leg + onward[corner];
                    choice = corners[corner];
                }
            }
            if (choice == null) {
                break;
            } else if (ground.canWalk(from, choice)) {
                return choice;
            }
            rejected = best;
        }
        return to;
    }
}
