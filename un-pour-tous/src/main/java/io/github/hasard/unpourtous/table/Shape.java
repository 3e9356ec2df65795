package io.github.hasard.unpourtous.table;

import io.github.hasard.unpourtous.internal.world.geometry.Roots;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The footprint of a piece of terrain: a convex polygon, its edge included. */
public final class Shape {
    /** The whole of a line, in the fixed-point fractions that {@link #clip} returns. */
    static final int WHOLE = 1 << 16;

    static final long MISSED = -1;

    private final Array<Point> corners;
    private final Point centre;
    private final int[] xs;
    private final int[] ys;
    private final int west;
    private final int south;
    private final int east;
    private final int north;

    /** Whether it fills the box that bounds it, as most terrain does. */
    private final boolean isBox;

    private Shape(Array<Point> anticlockwise) {
        corners = anticlockwise;
        xs = corners.toJavaStream().mapToInt(Point::x).toArray();
        ys = corners.toJavaStream().mapToInt(Point::y).toArray();
        centre =
                new Point(Arrays.stream(xs).sum() / xs.length, Arrays.stream(ys).sum() / ys.length);
        west = Arrays.stream(xs).min().orElseThrow();
        east = Arrays.stream(xs).max().orElseThrow();
        south = Arrays.stream(ys).min().orElseThrow();
        north = Arrays.stream(ys).max().orElseThrow();
        isBox = xs.length == 4
                && corners.forAll(at -> (at.x() == west || at.x() == east) && (at.y() == south || at.y() == north));
    }

    /**
     * The rectangle between two opposite corners, with its sides along the table's.
     *
     * @throws IllegalArgumentException if it has no area
     */
    public static Shape box(Point one, Point opposite) {
        return of(Array.of(one, new Point(opposite.x(), one.y()), opposite, new Point(one.x(), opposite.y())));
    }

    /**
     * The polygon with these corners, taken round it in either direction.
     *
     * @throws IllegalArgumentException unless they make a convex polygon, with no three in line
     */
    public static Shape of(Iterable<Point> corners) {
        Array<Point> given = Array.ofAll(corners);
        for (Array<Point> order : Array.of(given, given.reverse())) {
            if (order.size() >= 3 && isConvex(order)) {
                return new Shape(order);
            }
        }
        throw new IllegalArgumentException("the corners must make a convex shape with some area: split any other");
    }

    private static boolean isConvex(Array<Point> corners) {
        int count = corners.size();
        for (int i = 0; i < count; i++) {
            Point a = corners.get(i);
            Point b = corners.get((i + 1) % count);
            for (int j = 2; j < count; j++) {
                Point c = corners.get((i + j) % count);
                if (side(a.x(), a.y(), b.x(), b.y(), c.x(), c.y()) <= 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The corners, anticlockwise. */
    public Seq<Point> corners() {
        return corners;
    }

    /** The south-west corner of the box that bounds this shape. */
    public Point southWest() {
        return new Point(west, south);
    }

    /** The north-east corner of the box that bounds this shape. */
    public Point northEast() {
        return new Point(east, north);
    }

    /** The mean of the corners, which lies inside. */
    public Point centre() {
        return centre;
    }

    /** Whether a point lies inside or on the edge. */
    public boolean contains(Point point) {
        int x = point.x();
        int y = point.y();
        if (x < west || x > east || y < south || y > north) {
            return false;
        }
        for (int i = 0, j = xs.length - 1; i < xs.length && !isBox; j = i++) {
            if (side(xs[j], ys[j], xs[i], ys[i], x, y) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether a disc overlaps this shape; merely touching is not overlapping. */
    public boolean overlaps(Point centre, int radius) {
        int x = centre.x();
        int y = centre.y();
        if (x <= west - radius || x >= east + radius || y <= south - radius || y >= north + radius) {
            return false;
        } else if (isBox) {
            long dx = Math.max(0, Math.max(west - x, x - east));
            long dy = Math.max(0, Math.max(south - y, y - north));
            return dx + dy == 0 || dx * dx + dy * dy < (long) radius * radius;
        }
        for (int i = 0, j = xs.length - 1; i < xs.length; j = i++) {
            if (nearLine(x, y, xs[j], ys[j], xs[i], ys[i], radius)) {
                return true;
            }
        }
        return contains(centre);
    }

    /** Whether a disc overlaps this shape anywhere on its way along a line. */
    public boolean overlaps(Point from, Point to, int radius) {
        if (isClearOf(from, to, radius - 1)) {
            return false;
        } else if (isBox && radius > 0) {
            // Twice the distance from the whole line to the nearest corner, times its length; negative if it cuts the
            // box.
            long dx = (long) to.x() - from.x();
            long dy = (long) to.y() - from.y();
            double apart = (double) (Math.abs(dx * (south + north - 2L * from.y()) - dy * (west + east - 2L * from.x()))
                    - Math.abs(dx) * (north - south)
                    - Math.abs(dy) * (east - west));
            if (apart < 0 && !isClearOf(from, to, 0)) {
                return true;
            } else if (apart > 0 && apart * apart > 4.001 * radius * radius * (double) (dx * dx + dy * dy)) {
                return false;
            }
        }
        for (int i = 0; i < xs.length; i++) {
            if (nearLine(xs[i], ys[i], from.x(), from.y(), to.x(), to.y(), radius)) {
                return true;
            }
        }
        return overlaps(from, radius) || overlaps(to, radius) || clip(from, to) != MISSED;
    }

    /** A point is at least this far from this shape, along one of the table's sides. */
    int clearance(Point point) {
        return Math.max(Math.max(west - point.x(), point.x() - east), Math.max(south - point.y(), point.y() - north));
    }

    private boolean isClearOf(Point from, Point to, int margin) {
        return Math.max(from.x(), to.x()) < west - margin
                || Math.min(from.x(), to.x()) > east + margin
                || Math.max(from.y(), to.y()) < south - margin
                || Math.min(from.y(), to.y()) > north + margin;
    }

    /** The part of a line inside this shape, for {@link #entry} and {@link #exit} to read; or {@link #MISSED}. */
    long clip(Point from, Point to) {
        if (isClearOf(from, to, 0)) {
            return MISSED;
        }
        long entry = 0;
        long exit = WHOLE;
        for (int i = 0, j = xs.length - 1; i < xs.length; j = i++) {
            long start = side(xs[j], ys[j], xs[i], ys[i], from.x(), from.y());
            long end = side(xs[j], ys[j], xs[i], ys[i], to.x(), to.y());
            if (start < 0 && end < 0) {
                return MISSED;
            } else if (start < 0) {
                entry = Math.max(entry, Roots.quotient(start * WHOLE, start - end));
            } else if (end < 0) {
                exit = Math.min(exit, Roots.quotient(start * WHOLE, start - end));
            }
        }
        return entry > exit ? MISSED : entry << 32 | exit;
    }

    static int entry(long clip) {
        return (int) (clip >> 32);
    }

    static int exit(long clip) {
        return (int) clip;
    }

    /** Positive when the third point lies to the left of the line through the first two. */
    private static long side(long ax, long ay, long bx, long by, long x, long y) {
        return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
    }

    static boolean nearLine(long x, long y, long ax, long ay, long bx, long by, long distance) {
        long dx = bx - ax;
        long dy = by - ay;
        long length = dx * dx + dy * dy;
        long across = side(ax, ay, bx, by, x, y);
        if (across * across > distance * distance * length) {
            return false;
        }
        long along = (x - ax) * dx + (y - ay) * dy;
        if (along <= 0) {
            return (x - ax) * (x - ax) + (y - ay) * (y - ay) < distance * distance;
        }
        if (along >= length) {
            return (x - bx) * (x - bx) + (y - by) * (y - by) < distance * distance;
        }
        return across * across < distance * distance * length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape that && corners.equals(that.corners);
    }

    @Override
    public int hashCode() {
        return corners.hashCode();
    }

    @Override
    public String toString() {
        return corners.mkString("Shape(", " ", ")");
    }
}
