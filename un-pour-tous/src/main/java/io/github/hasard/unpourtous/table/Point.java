package io.github.hasard.unpourtous.table;

import io.github.hasard.data.Json;
import io.github.hasard.unpourtous.internal.world.geometry.Roots;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * A place on the table, in hundredths of an inch from its south-west corner.
 *
 * @param x the distance east
 * @param y the distance north
 */
public record Point(int x, int y) implements Json.Writable {
    /** Cosines of 0, 30, 60... degrees, in 1024ths. */
    private static final int[] COSINE = {1024, 887, 512, 0, -512, -887, -1024, -887, -512, 0, 512, 887};

    /**
     * The point so many whole inches east and north.
     *
     * @throws IllegalArgumentException past the limit of {@link Inches#of}
     */
    public static Point inches(int x, int y) {
        return new Point(Inches.of(x), Inches.of(y));
    }

    /** Reads what {@link #text} writes. */
    public static Option<Point> tryParse(String text) {
        int comma = text.indexOf(',');
        return comma < 0
                ? Option.none()
                : Inches.tryParse(text.substring(0, comma))
                        .flatMap(x -> Inches.tryParse(text.substring(comma + 1)).map(y -> new Point(x, y)));
    }

    /** The square of the distance to another point, which is exact. */
    public long squareTo(Point other) {
        long dx = (long) other.x - x;
        long dy = (long) other.y - y;
        return dx * dx + dy * dy;
    }

    /** The distance to another point, rounded up to a hundredth of an inch. */
    public int distanceTo(Point other) {
        return Roots.ceiling(squareTo(other));
    }

    /** Whether another point is at this distance or nearer. */
    public boolean isWithin(int distance, Point other) {
        return squareTo(other) <= (long) distance * distance;
    }

    /** Whether the line between two points passes strictly nearer to this point than a distance. */
    public boolean isNearLine(int distance, Point from, Point to) {
        return Shape.nearLine(x, y, from.x, from.y, to.x, to.y, distance);
    }

    /**
     * The point reached by going a distance towards another, or away from it if the distance is negative. Rounding
     * never lengthens the step. A point has no direction to itself, and stays where it is.
     */
    public Point towards(Point other, int distance) {
        int whole = distanceTo(other);
        return whole == 0 ? this : part(other, distance, whole);
    }

    /**
     * The point a fraction of the way to another, rounded towards this one.
     *
     * @throws IllegalArgumentException if the denominator is 0
     */
    public Point part(Point other, int numerator, int denominator) {
        if (denominator == 0) {
            throw new IllegalArgumentException("A fraction of the way cannot have a denominator of 0.");
        }
        return new Point(
                x + (int) Roots.quotient((long) (other.x - x) * numerator, denominator),
                y + (int) Roots.quotient((long) (other.y - y) * numerator, denominator));
    }

    /** This point swung anticlockwise about a centre, by twelfths of a circle. */
    public Point turnedAbout(Point centre, int twelfths) {
        if (twelfths == 0) {
            return this;
        }
        long cos = COSINE[Math.floorMod(twelfths, 12)];
        long sin = COSINE[Math.floorMod(twelfths - 3, 12)];
        long dx = (long) x - centre.x;
        long dy = (long) y - centre.y;
        return new Point(
                centre.x + (int) ((dx * cos - dy * sin) / 1024), centre.y + (int) ((dx * sin + dy * cos) / 1024));
    }

    /** The point in inches, as in {@code 12.5,7}. */
    public String text() {
        return Inches.text(x) + "," + Inches.text(y);
    }

    /** The point in inches, as in {@code [12.5, 7]}. */
    @Override
    public Json toJson() {
        return Json.of(Array.of(Inches.toJson(x), Inches.toJson(y)));
    }

    @Override
    public int hashCode() {
        return x * 24_001 + y;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point that && x == that.x && y == that.y;
    }

    @Override
    public String toString() {
        return text();
    }
}
