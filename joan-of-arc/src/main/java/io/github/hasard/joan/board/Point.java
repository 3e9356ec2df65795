package io.github.hasard.joan.board;

/** A place on a drawing of the board, x to the right and y down. Neighbouring hexes or squares are 1 apart. */
public record Point(double x, double y) {

    Point towards(Point other, double share) {
        return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
    }
}
