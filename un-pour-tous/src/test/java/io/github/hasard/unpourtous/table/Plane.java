package io.github.hasard.unpourtous.table;

/** Plain floating-point geometry, written apart from the module's own so as to check it. */
public final class Plane {
    private Plane() {}

    /** The least distance between a shape and a line, found by narrowing in on the nearest point of the line. */
    public static double distance(Shape shape, Point from, Point to) {
        int[][] corners = shape.corners()
                .map(corner -> new int[] {corner.x(), corner.y()})
                .toJavaArray(int[][]::new);
        double low = 0;
        double high = 1;
        for (int i = 0; i < 60; i++) {
            double early = (2 * low + high) / 3;
            double late = (low + 2 * high) / 3;
            if (distance(corners, from, to, early) < distance(corners, from, to, late)) {
                high = late;
            } else {
                low = early;
            }
        }
        return distance(corners, from, to, low);
    }

    private static double distance(int[][] corners, Point from, Point to, double part) {
        double x = from.x() + part * (to.x() - from.x());
        double y = from.y() + part * (to.y() - from.y());
        double least = Double.MAX_VALUE;
        boolean inside = true;
        for (int i = 0; i < corners.length; i++) {
            int[] a = corners[i];
            int[] b = corners[(i + 1) % corners.length];
            least = Math.min(least, distance(x, y, a[0], a[1], b[0], b[1]));
            inside &= (b[0] - a[0]) * (y - a[1]) >= (b[1] - a[1]) * (x - a[0]);
        }
        return inside ? 0 : least;
    }

    /** The distance from a point to a line. */
    public static double distance(double x, double y, double ax, double ay, double bx, double by) {
        double length = (bx - ax) * (bx - ax) + (by - ay) * (by - ay);
        double part =
                length == 0 ? 0 : Math.max(0, Math.min(1, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / length));
        double dx = ax + part * (bx - ax) - x;
        double dy = ay + part * (by - ay) - y;
        return Math.sqrt(dx * dx + dy * dy);
    }
}
