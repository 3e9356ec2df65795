package io.github.hasard.pictures.ink;

/** A place in a drawing, x to the right and y down. */
public record Spot(double x, double y) {
    public Spot plus(double right, double down) {
        return new Spot(x + right, y + down);
    }

    /** The place that lies a share of the way to another. */
    public Spot towards(Spot other, double share) {
        return new Spot(x + (other.x - x) * share, y + (other.y - y) * share);
    }

    public double distanceTo(Spot other) {
        return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
    }
}
