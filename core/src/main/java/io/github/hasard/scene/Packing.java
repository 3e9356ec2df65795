package io.github.hasard.scene;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;

/**
 * Room for round counters in a convex outline: as large as will fit, and gathered about its middle.
 *
 * @param spots the middle of each counter, in the order of reading
 */
public record Packing(double radius, Seq<Spot> spots) {
    /** A circle that counters keep clear of. */
    public record Taken(Spot at, double radius) {}

    private static final int SMALLEST = 7;
    private static final int REACH = 4;

    /** Triangular lattices of pitch 1, turned and shifted every way, each with its points nearest the origin first. */
    private static final Seq<Spot[]> LATTICES = Array.range(0, 4)
            .flatMap(turn -> Array.of(
                            Spot.ORIGIN,
                            new Spot(0.5, 0),
                            new Spot(0.5, 0.29),
                            new Spot(0.5, -0.29),
                            new Spot(0, 0.43),
                            new Spot(0, -0.43))
                    .map(offset -> lattice(offset, turn * Math.PI / 6)));

    /**
     * Finds room for some counters. Those that cannot fit with a radius of 7 overlap in rows.
     *
     * @param largest the radius to try first
     * @param gap between counters of that radius
     * @param outline its corners, clockwise
     */
    public static Packing of(int counters, int largest, int gap, Seq<Spot> outline, Spot middle, Seq<Taken> taken) {
        var room = new Room(outline.toJavaArray(Spot[]::new), middle, taken.toJavaArray(Taken[]::new));
        for (int radius = largest; radius >= SMALLEST; radius--) {
            Spot[] best = null;
            long least = Long.MAX_VALUE;
            for (Spot[] lattice : LATTICES) {
                Spot[] spots = room.take(counters, lattice, 2 * radius + gap * radius / (double) largest, radius);
                long spread = spots.length < counters ? Long.MAX_VALUE : room.spread(spots);
                if (spread < least) {
                    least = spread;
                    best = spots;
                }
            }
            if (best != null) {
                Arrays.sort(best, Comparator.comparingDouble(spot -> Math.round(spot.y()) * 100_000 + spot.x()));
                return new Packing(radius, Array.of(best));
            }
        }
        int across = (int) Math.ceil(Math.sqrt(counters));
        double half = (across - 1) / 2.0;
        return new Packing(
                SMALLEST,
                Array.tabulate(
                        counters,
                        i -> middle.plus(
                                SMALLEST * (i % across - half), SMALLEST * (Math.floorDiv(i, across) - half))));
    }

    private static Spot[] lattice(Spot offset, double angle) {
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        var spots = new ArrayList<Spot>();
        for (int row = -REACH; row <= REACH; row++) {
            for (int column = -REACH; column <= REACH; column++) {
                double x = column + (row & 1) / 2.0 - offset.x();
                double y = row * Math.sqrt(0.75) - offset.y();
                spots.add(new Spot(x * cos - y * sin, x * sin + y * cos));
            }
        }
        spots.sort(Comparator.comparingDouble(Spot.ORIGIN::distanceTo));
        return spots.toArray(Spot[]::new);
    }

    /** Plain arrays and loops, as this is most of the cost of a scene. */
    private static final class Room {
        private final Spot[] corners;
        private final double[] sides;
        private final Spot middle;
        private final Taken[] taken;
        private final double reach;

        Room(Spot[] corners, Spot middle, Taken[] taken) {
            this.corners = corners;
            this.middle = middle;
            this.taken = taken;
            sides = new double[corners.length];
            Arrays.setAll(sides, i -> corners[i].distanceTo(corners[(i + 1) % corners.length]));
            reach = Arrays.stream(corners).mapToDouble(middle::distanceTo).max().orElse(Double.MAX_VALUE);
        }

        /** The first free points of a lattice, as many of those wanted as there are. */
        Spot[] take(int wanted, Spot[] lattice, double pitch, int radius) {
            var found = new Spot[Math.min(wanted, lattice.length)];
            int count = 0;
            for (int i = 0; i < lattice.length && count < wanted; i++) {
                Spot spot = middle.plus(pitch * lattice[i].x(), pitch * lattice[i].y());
                if (middle.distanceTo(spot) + radius > reach) {
                    break;
                } else if (isFree(spot, radius)) {
                    found[count++] = spot;
                }
            }
            return count == found.length ? found : Arrays.copyOf(found, count);
        }

        /** Coarsely, so that the first of nearly equal lattices is kept. */
        long spread(Spot[] spots) {
            double sum = 0;
            for (Spot spot : spots) {
                sum += middle.distanceTo(spot);
            }
            return Math.round(sum / 4);
        }

        private boolean isFree(Spot spot, int radius) {
            for (int i = 0; i < corners.length; i++) {
                Spot a = corners[i];
                Spot b = corners[(i + 1) % corners.length];
                if ((b.x() - a.x()) * (spot.y() - a.y()) - (b.y() - a.y()) * (spot.x() - a.x()) < radius * sides[i]) {
                    return false;
                }
            }
            for (Taken other : taken) {
                if (other.at().distanceTo(spot) < other.radius() + radius) {
                    return false;
                }
            }
            return true;
        }
    }
}
