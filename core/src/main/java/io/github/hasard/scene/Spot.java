package io.github.hasard.scene;

/** A point of a scene or a drawing, x to the right and y down. */
public record Spot(double x, double y) {
    /** The top left corner of a scene, and the middle of a piece's drawing. */
    public static final Spot ORIGIN = new Spot(0, 0);

    /** The point that lies so far right and down from this. */
    public Spot plus(double right, double down) {
        return new Spot(x + right, y + down);
    }

    /** The point that lies a share of the way to another. */
    public Spot towards(Spot other, double share) {
        return new Spot(x + (other.x - x) * share, y + (other.y - y) * share);
    }

    /** The length of the line to another point. */
    public double distanceTo(Spot other) {
        return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
    }
}
