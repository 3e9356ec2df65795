package io.github.hasard.pictures.ink;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.function.Predicate;

/** Places for round counters in a convex outline: as large as will fit, and gathered about its middle. */
public record Packing(double radius, Seq<Spot> spots) {
    /** A circle that counters keep clear of. */
    public record Taken(Spot at, double radius) {}

    private static final int SMALLEST = 7;
    private static final int REACH = 3;
    private static final Seq<Spot> OFFSETS = Array.of(
            new Spot(0, 0),
            new Spot(0.5, 0),
            new Spot(0.5, 0.29),
            new Spot(0.5, -0.29),
            new Spot(0, 0.43),
            new Spot(0, -0.43));

    /** The outline runs clockwise. Counters that cannot fit at any size overlap in a row. */
    public static Packing of(int counters, int largest, int gap, Seq<Spot> outline, Spot middle, Seq<Taken> taken) {
        for (int size = largest; size >= SMALLEST; size--) {
            int radius = size;
            Predicate<Spot> free = spot -> inside(outline, spot, radius)
                    && taken.forAll(other -> other.at.distanceTo(spot) >= other.radius + radius);
            var best = Array.range(0, 4)
                    .flatMap(turn -> OFFSETS.map(offset -> lattice(
                                    middle,
                                    2 * radius + gap * radius / (double) largest,
                                    offset,
                                    turn * Math.PI / 6,
                                    free)
                            .take(counters)))
                    .filter(spots -> spots.size() == counters)
                    .minBy(spots ->
                            Math.round(spots.map(middle::distanceTo).sum().doubleValue() / 4));
            if (best.isDefined()) {
                return new Packing(radius, best.get().sortBy(spot -> Math.round(spot.y()) * 10_000 + spot.x()));
            }
        }
        return new Packing(SMALLEST, Array.range(0, counters).map(i -> middle.plus(4 * i - 2 * counters, 0)));
    }

    /** The free points of a triangular lattice, the nearest to the middle first. */
    private static Seq<Spot> lattice(Spot middle, double pitch, Spot offset, double angle, Predicate<Spot> free) {

        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        var spots = new ArrayList<Spot>();
        for (int row = -REACH; row <= REACH; row++) {
            for (int column = -REACH; column <= REACH; column++) {
                double x = pitch * (column + (row & 1) / 2.0 - offset.x());
                double y = pitch * (row * Math.sqrt(0.75) - offset.y());
                spots.add(middle.plus(x * cos - y * sin, x * sin + y * cos));
            }
        }
        spots.removeIf(free.negate());
        spots.sort(Comparator.comparingDouble(middle::distanceTo));
        return Array.ofAll(spots);
    }

    private static boolean inside(Seq<Spot> outline, Spot spot, double margin) {
        for (int i = 0; i < outline.size(); i++) {
            Spot a = outline.get(i);
            Spot b = outline.get((i + 1) % outline.size());
            double cross = (b.x() - a.x()) * (spot.y() - a.y()) - (b.y() - a.y()) * (spot.x() - a.x());
            if (cross < margin * a.distanceTo(b)) {
                return false;
            }
        }
        return true;
    }
}
